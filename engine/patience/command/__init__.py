"""The `patience` command and its measurements. None of this is sent to the browser."""
