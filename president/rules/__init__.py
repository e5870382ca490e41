"""What a table can agree on: options, their values, presets and rule sets."""
