"""Spielkiste: three games in one toy chest."""

__version__ = "1.1.0"
