"""The site, the deal lists and training. Never sent to a browser."""
