"""Words: narration, the rulebook and translations."""
