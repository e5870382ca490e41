"""Players that see only what a player sees, and the games that they play: simulated, or against a person."""
