"""Judging play by the chance of winning: reasons, comparisons and the review."""
