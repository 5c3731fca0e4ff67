"""The run file: saving, playback, verifying and export."""
