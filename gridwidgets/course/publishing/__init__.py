"""The notebooks as files: a learner's copy, their saved outputs, and the website."""
