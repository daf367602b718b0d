"""The terminal face of Assistant."""
