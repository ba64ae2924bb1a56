"""The entry point of the `flake8-scopes` command. Each command imports only what it needs."""

from __future__ import annotations

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

from . import UsageError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if arguments is None else arguments
    if arguments is None:
        # The process is ours, and its modules are no garbage: neither now nor at exit.
        gc.disable()
        atexit.register(gc.freeze)
    try:
        status = _run(words)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        print("flake8-scopes: interrupted", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # Keep the flush at exit from failing again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return int("check" in words)  # a gate that was cut short has not passed
    except (UsageError, OSError) as error:  # such as a full disk
        from .terminal import printable

        print(f"flake8-scopes: {printable(str(error))}", file=sys.stderr)
        return 2


def _run(words: Sequence[str]) -> int:
    from .arguments import parse_arguments

    arguments = parse_arguments(words)
    if arguments.command == "check":
        from .gate import run

        return run(arguments)
    from .explainer import COMMANDS
    from .terminal import Terminal

    COMMANDS[arguments.command](arguments, Terminal(sys.stdout))
    return 0
