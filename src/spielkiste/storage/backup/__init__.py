"""All that is stored, as one zip file, and back. Nothing here holds more than a piece of a file in memory."""
