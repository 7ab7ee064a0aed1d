"""The analyses that an experiment can ask for: each joins an estimator to its report section."""
