"""The screens as a small child has them: few large buttons, no numbers to lose, a hand and a voice."""
