"""Exact play: the solver, its shipped tables, and the advice, players and reviews that rest on them."""
