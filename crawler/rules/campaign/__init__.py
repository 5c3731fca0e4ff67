"""The run as a whole: so many descents, a town short of light, a dungeon that answers, and the Lamp."""
