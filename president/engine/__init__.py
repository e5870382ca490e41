"""The rules of play. Standard library only, and no input or output."""
