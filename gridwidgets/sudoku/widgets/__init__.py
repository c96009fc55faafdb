"""Widgets for sudoku."""
