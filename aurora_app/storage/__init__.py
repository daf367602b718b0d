"""What Aurora keeps on disk: settings, the encrypted history, and the user's own files."""
