"""Pictures as data, and the two renderers. Only the renderers need a library."""
