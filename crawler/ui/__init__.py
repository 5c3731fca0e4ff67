"""Textual screens and widgets. No rule lives here."""
