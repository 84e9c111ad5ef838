"""Packs all that is stored into one zip file, and restores it. Files are copied in pieces, to spare memory."""
