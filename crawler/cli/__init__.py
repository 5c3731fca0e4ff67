"""The crawler command."""
