"""Reading tags, systems and tables as people write them. A reader gives what was meant, or refuses."""
