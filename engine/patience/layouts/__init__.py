"""Positions as text. Each format is read into a `Draft`, which `check` turns into a position."""
