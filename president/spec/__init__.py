"""The step vocabulary of the features, and the one way of running a scenario."""
