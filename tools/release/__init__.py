"""Builds what a family downloads."""
