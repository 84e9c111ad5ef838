"""The rules of Girders: pure, deterministic and in whole numbers."""
