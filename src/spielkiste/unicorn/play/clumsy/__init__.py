"""A bot that plays as a child might, to find the dead ends that a perfect one never comes to."""
