"""A player that sees only the party's knowledge."""
