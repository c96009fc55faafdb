"""The widgets that take any puzzle, and the pieces that every widget is made of."""
