"""What the games add up to: awards, charts and the players' records."""
