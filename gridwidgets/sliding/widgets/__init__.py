"""Widgets for sliding puzzles."""
