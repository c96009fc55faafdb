"""Widgets for cutting."""
