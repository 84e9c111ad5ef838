"""The rules of Unicorn Bubblegum. Each tick takes the buttons that the players hold, and gives events."""
