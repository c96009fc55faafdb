"""Pictures of sudokus, and of reasoning about them."""
