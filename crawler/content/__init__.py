"""The game's data, as TOML, and its loader."""
