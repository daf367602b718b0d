"""Decoding audio and recognising speech."""
