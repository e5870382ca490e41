"""From a log to a verdict in plain words."""
