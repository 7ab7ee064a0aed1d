"""What the page of `cardluck play` says: its choices, the table, and the record."""
