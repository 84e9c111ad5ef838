"""Kniffel Special Edition: the dice game, with six- or eight-sided dice."""
