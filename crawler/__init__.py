"""Six Turns of Light."""
