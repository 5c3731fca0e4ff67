"""Reading the TOML that people write by hand, with errors that name the line and column."""
