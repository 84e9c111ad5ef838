"""Widgets with focus, for mouse, keyboard and gamepad alike."""
