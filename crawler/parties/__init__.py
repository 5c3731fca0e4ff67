"""Where heroes come from: rolled, or read from a party file."""
