"""What the window and the terminal both say about a server."""

from spielkiste.locale import later

NOBODY_YET = later(
    "Nobody yet? The device must be in the same Wi-Fi, not the guest one, and this computer's firewall must let "
    "Spielkiste into private networks."
)
