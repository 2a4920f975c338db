"""Rules of thumb: what a person can check by looking at the table, and a player who knows nothing else."""
