"""Compare every symbol and name occurrence below some folders with the compiler's view."""

import argparse
import sys
import sysconfig
from pathlib import Path

from . import differences


def standard_library():
    root = Path(sysconfig.get_path("stdlib"))
    return [path for path in sorted(root.rglob("*.py")) if "site-packages" not in path.parts]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.oracle", description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="default: the standard library")
    folders = parser.parse_args().folders
    paths = [path for folder in folders for path in sorted(folder.rglob("*.py"))]
    compared = refused = different = 0
    for path in paths if folders else standard_library():
        try:
            found = differences(path.read_bytes())
        except (SyntaxError, RecursionError):
            refused += 1
            continue
        compared += 1
        different += len(found)
        for difference in found:
            print(f"{path}: {difference}")
    print(f"{different} differences in {compared} files; the compiler refused {refused} more")
    return 1 if different or not compared else 0


if __name__ == "__main__":
    sys.exit(main())
