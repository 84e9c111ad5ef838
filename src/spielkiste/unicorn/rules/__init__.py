"""The rules of Unicorn Bubblegum: one set of buttons in, one tick on."""
