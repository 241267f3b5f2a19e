"""Dealing real shoes. It shares nothing with the engine, so each is a check on the other."""
