"""What the user has saved. docs/files.md gives the formats."""
