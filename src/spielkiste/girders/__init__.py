"""Girders: build steel girders so that wind-up robots reach the door."""
