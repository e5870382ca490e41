"""The move log: text to typed entries, and a game back to text."""
