"""The analyses that an experiment can declare: each joins an estimator to its report section."""
