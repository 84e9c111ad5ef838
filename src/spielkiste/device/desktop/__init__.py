"""The back end for Windows, macOS and Linux. No other folder imports pygame."""
