"""Estimators for games in which rivals play rounds for points."""
