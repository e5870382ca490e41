"""The feature files, read into plain records."""
