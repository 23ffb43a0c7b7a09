"""What the page draws, as typed data."""
