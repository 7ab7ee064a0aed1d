"""Fit a simulated table to a real sheet.

priors.py     what is assumed where nothing is stated
scores.py     rounds as a sheet keeps them, and the features that are compared
emulator.py   learns from simulated games which features a table gives
posterior.py  draws the tables that could have given a sheet
causes.py     splits a record into skill, shuffling, handicaps and luck
checks.py     whether those tables really give such scores
gains.py      what a change would gain at those tables
sharper.py    what more would have to be known
explanation.py  all of that, for one player
"""
