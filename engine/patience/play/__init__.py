"""A person at the table: their gestures, and what they see and hear."""
