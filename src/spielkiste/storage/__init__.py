"""User folders, safe writes, tolerant text reading, settings."""
