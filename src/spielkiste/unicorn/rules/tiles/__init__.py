"""The kinds of ground that come and go: a file for each."""
