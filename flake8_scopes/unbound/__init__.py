"""Reads that find their variable unbound, and the shape of the path on which they do.

A *supplier* is a binding that can reach the read. A path *misses* the variable where it takes one
way through a statement, and another way would have run a supplier. Each miss has a *shape*
(misses.py), and one table says which rule reports which shape (shapes.py). A path is only as sure
as its least sure miss, so likely.py looks for a path that has only sure ones.
"""

from . import shapes
from .failures import Failures
from .shapes import Event, Failure, Miss, Shape

__all__ = ["Event", "Failure", "Failures", "Miss", "Shape", "shapes"]
