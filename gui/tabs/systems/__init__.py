"""The Systems tab."""
