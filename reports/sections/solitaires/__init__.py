"""Sections for the solitaires."""
