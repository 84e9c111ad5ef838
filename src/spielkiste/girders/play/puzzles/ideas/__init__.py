"""The ideas, one file for the kind of each weekday. `scene.py` explains the letters of the drawings."""
