"""The words of the phones' page that are the same in every view."""

from spielkiste.locale import later

PAGE_WORDS = {
    "who": later("Who are you?"),
    "name": later("Your name"),
    "join": later("Join in"),
    "queue": later("Join the queue"),
    "table": later("Who is playing?"),
    "variant": later("Variant"),
    "length": later("Length"),
    "wait": later("The game will begin in a moment."),
    "roll": later("Roll"),
    "coach": later("Coach"),
    "undo": later("Take back"),
    "menu": later("Menu"),
    "rules": later("What the boxes give"),
    "die": later("Die {number} shows {face}"),
    "you": later("you"),
    "host": later("host"),
    "away": later("away"),
    "next": later("queueing"),
    "myPad": later("Your pad"),
    "pad": later("{name}’s pad"),
    "showPads": later("Tap a name to see the pad."),
    "heldUp": later("Not there?"),
    "yes": later("Yes"),
    "no": later("No"),
    "back": later("Back"),
    "notSent": later("That did not reach the table. Please try again."),
    "lost": later("No connection to the table. Is it still open? If the computer shows a new code, scan that."),
    "closed": later("This table is closed. Scan the code on the computer to find the new one."),
}
