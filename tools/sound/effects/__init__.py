"""The sound effects, one module for each game and one for the shell."""
