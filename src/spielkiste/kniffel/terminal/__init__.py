"""Kniffel in the terminal."""
