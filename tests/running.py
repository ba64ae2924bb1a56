"""Run one of the tests' own programs, to prove what it does."""


def outcome(source):
    """The name of the exception that ends the program, or "ok"."""
    try:
        exec(compile(source, "<program>", "exec", dont_inherit=True), {"__name__": "program"})
    except Exception as error:
        return type(error).__name__
    return "ok"
