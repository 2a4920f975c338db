"""Going: use `lookahead`."""

from .lookahead import Lookahead

Look = Lookahead
