"""Questions that people's own records can answer too."""
