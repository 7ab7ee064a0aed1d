"""What every estimator shares: intervals, clustering by game, the logistic fit, cases."""
