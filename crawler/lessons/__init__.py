"""Short playable lessons, run by the real engine."""
