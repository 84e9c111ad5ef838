"""Builds the site: the whole app for a browser, as a folder of static files."""
