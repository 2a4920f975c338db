"""The hints, the solver and the review in the player's hands. The page fetches this after start-up."""
