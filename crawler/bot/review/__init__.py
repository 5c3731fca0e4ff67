"""The post-mortem of a finished run: its few deciding moments, each played again with fresh dice."""
