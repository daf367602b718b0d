"""Minutes and transcripts as files."""
