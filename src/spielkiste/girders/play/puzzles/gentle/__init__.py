"""Puzzles for small children: landscapes in which nothing harms a Mini, and no move needs timing."""
