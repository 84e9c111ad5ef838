"""Phones as dice cups: a small web server, and the page that it serves."""
