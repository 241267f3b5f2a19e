"""Snyder's formula, the Griffin-style tables that it works on, and the ratings that come from them."""
