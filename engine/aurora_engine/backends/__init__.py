"""Runtimes that compute a language model's forward pass."""
