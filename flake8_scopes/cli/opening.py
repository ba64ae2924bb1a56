"""Tell a script from a notebook."""

from .sources import Script


def open_source(name: str, data: bytes) -> Script:
    # As Python, a notebook that is piped in or renamed would be one flawless dictionary.
    if name.lower().endswith(".ipynb") or (data.startswith(b"{") and b'"nbformat"' in data):
        from .notebooks import Notebook

        return Notebook(data)
    return Script(data)
