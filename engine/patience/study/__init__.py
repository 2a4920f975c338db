"""Measuring games over many deals. None of this is sent to the browser."""
