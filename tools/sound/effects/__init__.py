"""The sound effects, one module for each game and one for the shell."""

from . import girders, kniffel, shell, unicorn_bosses

# unicorn_toys and unicorn_bosses add to the bank that unicorn begins.
BANKS = {"shell": shell.bank, "girders": girders.bank, "kniffel": kniffel.bank, "unicorn": unicorn_bosses.bank}
