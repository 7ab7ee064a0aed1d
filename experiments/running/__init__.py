"""From a plan to stored batches of rows. Start at `runner.py`.

It `claims` a folder. A `schedule` cuts each cell's `backlog` into `tasks`, and one of the `pools`
or a `cluster` plays them.
"""
