"""The window. It holds no mathematics: it asks the library and shows the answer."""
