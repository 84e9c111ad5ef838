"""Girders above its rules and without a screen: packs of levels, a round, a career, files and the solver."""
