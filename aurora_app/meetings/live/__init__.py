"""A meeting as it is held: recording, captions and dictation."""
