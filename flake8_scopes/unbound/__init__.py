"""Reads that find their variable unbound."""

from .answers import Certainty, Failure
from .failures import Failures

__all__ = ["Certainty", "Failure", "Failures"]
