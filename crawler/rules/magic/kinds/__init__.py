"""What each kind of spell does. `effects.py` has the table of them."""
