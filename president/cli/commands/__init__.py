"""Each module here is a subcommand, and defines `command`."""
