"""`flake8-scopes`, the command that checks files and shows why a name resolves as it does."""


class UsageError(Exception):
    """Ends the command with one line, and status 2."""
