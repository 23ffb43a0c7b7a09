"""The `stinger` command. Never sent to a browser."""
