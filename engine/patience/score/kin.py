"""The former name of `relations`."""

from .relations import BIT, mask
from .relations import relations_of as kin_of

__all__ = ["BIT", "kin_of", "mask"]
