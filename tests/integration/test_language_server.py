"""python-lsp-server with flake8 enabled, spoken to over stdio as an editor would."""

import json
import subprocess
import sys
import threading

import pytest

FAULTY = "count = 0\n\n\ndef bump():\n    return 'é', (count := count + 1)\n"
REPAIRED = FAULTY.replace("    return", "    global count\n    return")


class Editor:
    def __init__(self, server):
        self.server = server

    def send(self, method, params, **fields):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **fields}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.server.stdin.flush()

    def receive(self, is_wanted):
        while True:
            headers = dict(
                line.decode().strip().split(": ") for line in iter(self.header_line, b"\r\n")
            )
            message = json.loads(self.server.stdout.read(int(headers["Content-Length"])))
            if is_wanted(message):
                return message

    def header_line(self):
        line = self.server.stdout.readline()
        assert line, "the server ended"
        return line

    def diagnostics(self):
        message = self.receive(lambda m: m.get("method") == "textDocument/publishDiagnostics")
        return [found for found in message["params"]["diagnostics"] if "SCO" in found["code"]]


@pytest.fixture
def editor(tmp_path):
    command = [sys.executable, "-m", "pylsp"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        watchdog = threading.Timer(120, server.kill)
        watchdog.start()
        client = Editor(server)
        client.send("initialize", {"rootUri": tmp_path.as_uri(), "capabilities": {}}, id=1)
        client.receive(lambda message: message.get("id") == 1)
        plugins = {name: {"enabled": False} for name in ("pycodestyle", "pyflakes", "mccabe")}
        plugins["flake8"] = {"enabled": True}
        client.send(
            "workspace/didChangeConfiguration", {"settings": {"pylsp": {"plugins": plugins}}}
        )
        yield client
        watchdog.cancel()
        server.kill()


def test_open_and_save(editor, tmp_path):
    path = tmp_path / "counter.py"
    document = {"uri": path.as_uri(), "version": 1}
    path.write_text(FAULTY, "utf-8")
    editor.send("textDocument/didOpen", {"textDocument": {**document, "text": FAULTY}})
    (on_open,) = editor.diagnostics()
    assert on_open["code"] == "SCO501" and "add 'global count'" in on_open["message"]
    column = FAULTY.split("\n")[4].index("count + 1")
    assert on_open["range"]["start"] == {"line": 4, "character": column}
    assert on_open["range"]["end"]["line"] == 4

    editor.send("textDocument/didSave", {"textDocument": document})
    assert editor.diagnostics() == [on_open]

    path.write_text(REPAIRED, "utf-8")
    changes = [{"text": REPAIRED}]
    editor.send("textDocument/didChange", {"textDocument": document, "contentChanges": changes})
    editor.send("textDocument/didSave", {"textDocument": document})
    assert editor.diagnostics() == []
