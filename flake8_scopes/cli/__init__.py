"""`flake8-scopes`, the command that shows why a name resolves as it does."""
