"""What all games share: window, loop, scenes, input, audio, art and text."""
