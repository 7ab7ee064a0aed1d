"""Estimators for games that a player meets alone, and a solver can judge."""
