"""The forms that a report takes: HTML, Markdown, the terminal, JSON, and pictures."""
