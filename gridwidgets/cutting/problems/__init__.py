"""Problems to set: making them, marking cells, their variants, and hints."""
