"""Search with every card known."""
