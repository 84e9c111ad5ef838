"""The kinds of toy: a file for each, the table that lists them, and the loops that ask it."""
