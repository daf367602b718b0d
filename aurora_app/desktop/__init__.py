"""The operating system: sound devices, and printing to PDF."""
