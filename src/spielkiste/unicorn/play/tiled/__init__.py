"""Tiled maps: loaded safely, laid out as Tiled shows them, and checked as a level."""
