"""Tiled maps: loaded safely, mended for pytiled-parser, and checked as a level."""
