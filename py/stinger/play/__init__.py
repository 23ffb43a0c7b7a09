"""Games in progress and what is kept of them. Never imports the solver or the coach."""
