"""Widgets and dialogs that know nothing of the user's choices."""
