"""The Meetings panel and its views."""
