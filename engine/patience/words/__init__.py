"""The catalogue: every sentence that a player reads or hears, as a whole `Phrase`, in a module for each topic."""
