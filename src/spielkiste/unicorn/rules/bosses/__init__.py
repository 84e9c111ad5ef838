"""The bosses: a file for each, the table that lists them, and what they do alike."""
