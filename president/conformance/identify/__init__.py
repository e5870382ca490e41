"""Finds the rule string that an implementation really plays."""
