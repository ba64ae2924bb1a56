import json

UNBOUND = "count = 0\ndef bump():\n    count += 1\n"  # SCO501 at 3:5
NEEDLESS = "size = 0\ndef get():\n    global size\n    return size\n"  # SCO102 at 3:12
OPT_IN = "def f(id):\n    return id\n"  # SCO903 at 1:7
ON_A_PATH = """\
def port_of(settings):
    try:
        port = int(settings["port"])
    except ValueError:
        print("not a number")
    return port
"""
MIXED = UNBOUND + NEEDLESS + OPT_IN


def notebook(*cells, **metadata):
    """A cell is code, unless it is given whole."""
    listed = [
        cell if isinstance(cell, dict)
        else {"cell_type": "code", "metadata": {}, "source": cell.splitlines(keepends=True)}
        for cell in cells
    ]
    return json.dumps({"cells": listed, "metadata": metadata, "nbformat": 4}, indent=1)
