"""The kinds of enemy: a file for each, and the table that lists them."""
