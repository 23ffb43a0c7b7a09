"""The `stinger` command and the site builder. Never sent to a browser."""
