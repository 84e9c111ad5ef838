"""A bot that finds its way through Unicorn Bubblegum by trying the real rules."""
