"""The window: the Qt face of Assistant."""
