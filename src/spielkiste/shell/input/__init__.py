"""Turns what the device reports into the events that scenes hear."""
