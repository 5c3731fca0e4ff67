"""The screens. `app` is the one Textual app; each screen is a `View` that draws rows and takes keys."""
