"""What the scripts share with the engine."""

from ..cards import RANK_LETTERS as RANK_LETTERS
