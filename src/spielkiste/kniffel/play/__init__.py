"""Kniffel above its rules and without a screen: a match, saved games, high scores and the coach."""
