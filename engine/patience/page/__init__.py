"""The page's conversation with the engine: one request in, one reply out."""
