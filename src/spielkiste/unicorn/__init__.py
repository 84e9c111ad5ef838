"""Unicorn Bubblegum: a candy platformer."""
