"""Screens that every game has: title menu, options, controls, help."""
