"""What is kept of a player's games: attempts, statistics, export and import."""
