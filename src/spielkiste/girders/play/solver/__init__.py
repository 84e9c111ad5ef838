"""Finds moves that save every Mini, by trying the real rules.

The work is done by generators that pause after every small piece, so that the caller decides how long it may take,
and a window stays live without a thread.
"""
