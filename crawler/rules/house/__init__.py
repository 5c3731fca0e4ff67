"""The seven house rules, one module each."""
