"""Automatic fixes: `fix_for` turns a repair into text edits, and `loop.fix_source` applies them.

A repair is what a rule asks for. A fix is the edits that carry it out in one file's text.
"""

from .editing import fix_for

__all__ = ["fix_for"]
