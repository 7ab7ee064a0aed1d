"""Sections for any game."""
