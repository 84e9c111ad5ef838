"""Puzzles without end: houses are put together from rooms, and the solver proves and grades them."""
