"""What a player keeps: games, settings, statistics, dailies, links and backups."""
