"""The screens. `app` is the one Textual app; each screen is a `Screen` that draws rows and takes keys."""
