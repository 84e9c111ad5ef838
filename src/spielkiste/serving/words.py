"""What a server says by itself, and what the window and the terminal both say about it."""

import html

from spielkiste.locale import _, language_codes, later, speaking

NOBODY_YET = later(
    "Nobody yet? The device must be in the same Wi-Fi, not the guest one, and this computer's firewall must let "
    "Spielkiste into private networks."
)


def page_for_an_old_code() -> str:
    """In every language."""
    page = '<!doctype html><meta name="viewport" content="width=device-width"><title>Spielkiste</title>'
    for code in language_codes():
        with speaking(code):
            words = _("This address no longer works. Scan the code that the computer shows.")
        page += f"<h2>{html.escape(words)}</h2>"
    return page
