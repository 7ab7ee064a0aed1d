"""From a plan to batches of rows: the runner, and where its tasks are played."""
