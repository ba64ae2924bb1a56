# Each subcommand keeps its function.
# outcome: AssertionError
import argparse

parser = argparse.ArgumentParser()
commands = parser.add_subparsers()
for verb in ("start", "stop"):
    commands.add_parser(verb).set_defaults(func=lambda: verb)  # expect: SCO504
assert parser.parse_args(["start"]).func() == "start"
# message: 8:57: SCO504 the lambda is passed to set_defaults() and can run after line 7 rebinds 'verb'; add the parameter '*, verb=verb'
