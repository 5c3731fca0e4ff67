"""What lies hidden: searching, traps and treasure."""
