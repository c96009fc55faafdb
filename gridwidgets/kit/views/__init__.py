"""From a run to pictures and captions. Nothing here needs a kernel or a widget."""
