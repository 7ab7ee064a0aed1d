"""Estimators for records of play, such as people's own score sheets."""
