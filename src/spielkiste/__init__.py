"""Spielkiste: three games in one toy chest."""

__version__ = "1.2.0"
