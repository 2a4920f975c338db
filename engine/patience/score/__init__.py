"""How promising a position looks."""
