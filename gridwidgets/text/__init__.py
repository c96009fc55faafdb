"""What every reader and writer of text shares."""
