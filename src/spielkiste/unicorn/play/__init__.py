"""Unicorn Bubblegum above its rules and without a screen: the campaign, a run, a career, and maps."""
