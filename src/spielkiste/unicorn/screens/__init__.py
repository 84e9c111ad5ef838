"""The screens of Unicorn Bubblegum."""
