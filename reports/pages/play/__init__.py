"""The page of `cardluck play`: static files, with a folder for each screen. Start at main.js."""
