"""A bot that finds its way through a level by trying the real rules."""
