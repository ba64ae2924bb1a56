"""Time the plugin beside other tools, on any folder of Python files."""

import argparse
import platform
import sysconfig
from pathlib import Path

from . import in_process, whole_process
from .corpus import python_files


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(sysconfig.get_path("stdlib")),
        help="default: the standard library",
    )
    parser.add_argument("--repeat", type=int, default=5, help="runs, of which the best counts")
    parser.add_argument("--quick", action="store_true", help="only compare with pyflakes")
    arguments = parser.parse_args()
    paths = python_files(arguments.folder)
    if not paths:
        parser.error(f"no Python files below {arguments.folder}")
    print(f"Python {platform.python_version()}, {arguments.folder.name}")
    in_process.report(paths, arguments.repeat, arguments.quick)
    if not arguments.quick:
        whole_process.report(paths, arguments.repeat)


if __name__ == "__main__":
    main()
