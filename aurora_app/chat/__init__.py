"""Conversation with the chat model."""
