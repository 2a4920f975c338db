"""The games, and the one place that says what is legal."""
