"""The bosses: a file for each, and the table that lists them."""
