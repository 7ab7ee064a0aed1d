"""From an experiment file to its plan: YAML, overrides, validation and cells."""
