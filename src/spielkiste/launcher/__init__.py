"""The open toy chest, from which the games are chosen."""
