"""Features, triggers and wandering events."""
