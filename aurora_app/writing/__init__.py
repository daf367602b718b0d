"""Polishing text without changing its facts."""
