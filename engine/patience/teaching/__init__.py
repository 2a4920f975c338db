"""Lessons and the daily puzzle: small positions, and what to say as they are played."""
