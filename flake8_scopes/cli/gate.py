"""`flake8-scopes check`."""

from __future__ import annotations

import argparse
import gc
import os
import sys
from collections.abc import Callable, Generator
from contextlib import closing

from . import UsageError
from .files import find_files, is_excluded, without_aliases
from .formats import Format, open_format
from .linting import REWRITING, Job, Result, Task, lint
from .settings import Settings
from .sources import FAILURES
from .summary import Progress, Summary
from .terminal import Terminal

# With less source than this for each, starting workers takes longer than they save.
_BYTES_PER_WORKER = 100_000


def run(arguments: argparse.Namespace) -> int:
    settings = Settings(arguments)
    selection = settings.selection()
    paths = arguments.paths or [os.curdir]
    action = _action(arguments, settings)
    job = Job(
        [rule.code for rule in selection.rules], settings.builtins, settings.disable_noqa, action,
        arguments.unsafe_fixes, arguments.format in ("full", "json", "sarif"), arguments.verbose,
    )
    files = find_files([path for path in paths if path != "-"], settings.filename, settings.exclude)
    if action != "check":
        files = without_aliases(files)
    tasks = [Task(path, settings.target_for(path), selection.ignored_in(path)) for path in files]
    if "-" in paths:
        name, data = arguments.stdin_display_name, sys.stdin.buffer.read()
        if not is_excluded(name, settings.exclude):
            tasks.append(Task(name, settings.target_for(name), selection.ignored_in(name), data))
        elif action in REWRITING:
            sys.stdout.buffer.write(data)  # an editor replaces its buffer with this

    # When stdout carries a diff or new source, it carries nothing else.
    is_taken = action == "diff" or (action != "check" and "-" in paths)
    errors = Terminal(sys.stderr)
    terminal = errors if is_taken else Terminal(sys.stdout)
    summary, progress = Summary(job), Progress(len(tasks))

    def warn(text: str) -> None:
        progress.clear()
        errors.line(f"flake8-scopes: {text}")
        summary.has_failed = True

    if not gc.isenabled():  # paused since the start, and what it made stays to the end
        gc.freeze()
        gc.enable()
    output = open_format(arguments.format, terminal, selection.rules)
    with closing(_results(job, tasks, settings.jobs, warn)) as results, closing(progress):
        for result in results:
            if result.findings or result.output:
                progress.clear()
                _show(result, output, action)
            summary.add(result)
            progress.advance()
    output.finish(is_complete=not summary.has_failed)
    sys.stdout.flush()
    summary.show(terminal if arguments.format == "full" and tasks else errors)
    return int(summary.has_failed or (summary.findings > 0 and not arguments.exit_zero))


def _action(arguments: argparse.Namespace, settings: Settings) -> str:
    if arguments.add_noqa and (arguments.fix or arguments.diff or settings.disable_noqa):
        raise UsageError("--add-noqa does not go with --fix, --diff or disable-noqa")
    if arguments.diff and arguments.format not in ("full", "concise"):
        raise UsageError(f"--diff does not go with --format={arguments.format}")
    if arguments.add_noqa:
        return "add-noqa"
    return "diff" if arguments.diff else "fix" if arguments.fix else "check"


def _results(
    job: Job, tasks: list[Task], jobs: int, warn: Callable[[str], None]
) -> Generator[Result, None, None]:
    sizes = [os.path.getsize(task.path) if os.path.isfile(task.path) else 0 for task in tasks]
    count = min(jobs, len(tasks), sum(sizes) // _BYTES_PER_WORKER)
    if count > 1:
        from .workers import Workers

        yield from Workers(job, count, warn).run(tasks, sizes)
    else:
        yield from (lint(job, task) for task in tasks)


def _show(result: Result, output: Format, action: str) -> None:
    if result.output:
        sys.stdout.buffer.write(result.output)
    for finding in result.findings:
        if action != "diff" or finding.code in FAILURES:
            output.add(result, finding)
