"""Where depths come from: the generator, the map format and importers."""
