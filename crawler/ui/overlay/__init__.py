"""The only drawing and describing that reads the world: the referee's overlay, and the map at the end."""
