"""Making a level: the changes to it, what a stroke does, and the draft that keeps it playable."""
