"""What the page may ask about the table, the plays and the players."""
