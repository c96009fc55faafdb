"""For 11-lazy-motions."""
