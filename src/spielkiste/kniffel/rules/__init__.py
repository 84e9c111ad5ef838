"""The rules of Kniffel. Dice come in from outside, so nothing here is random."""
