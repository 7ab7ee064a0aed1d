"""From an experiment file to its `plan`. Start at `planner.py`.

It finds the file in `sources`, reads it into `nodes`, applies `overrides`, checks it against the
`schema`, and works out its `cells` and `columns`. `vary/` draws the values of uncertain keys.
"""
