"""A learner's work, kept in files beside the notebook."""
