"""The sound effects, one module for each game and one for the shell."""

from . import girders, kniffel, shell, unicorn

BANKS = {"shell": shell.bank, "girders": girders.bank, "kniffel": kniffel.bank, "unicorn": unicorn.bank}
