"""The player: its buttons, its stage, and what it says."""
