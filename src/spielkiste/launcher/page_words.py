"""What the page says by itself, before the app runs or when it cannot. The build puts every language into the page."""

from spielkiste.locale import later

PAGE_WORDS = {
    "needsScripts": later("Spielkiste needs JavaScript."),
    "needsServer": later(
        "A browser cannot start Spielkiste from a folder. Put the folder on a web server, and open its address."
    ),
    "tooOld": later("This browser is too old for Spielkiste. Please update it, or the device."),
    "notLoaded": later("Spielkiste could not start. Check the connection, close other tabs, and load the page again."),
    "crashed": later("Sorry, something went wrong. What was saved is safe."),
    "startAgain": later("Start again"),
    "fetching": later("Unpacking the toys …"),
    "noConnection": later("This part is not on the device yet. It comes as soon as there is a connection."),
    "turn": later("Please turn your device sideways."),
    "playUpright": later("Play upright"),
    "noStorage": later(
        "This browser does not let Spielkiste save. You can play, but all is forgotten when the page closes. "
        "To keep it, make a backup in the options."
    ),
    "playAnyway": later("Play anyway"),
    "notSaved": later(
        "Not saved: the browser's storage is full or locked. You can play on. Make room, or a backup in the options."
    ),
    "homeScreen": later(
        "Safari forgets your progress after a week without a visit. To keep it, tap Share, "
        "then “Add to Home Screen” (on a Mac: “Add to Dock”), and play from there."
    ),
    "moveToHomeScreen": later(
        "Safari forgets your progress after a week without a visit. To keep it, make a backup in the options. "
        "Then tap Share and “Add to Home Screen” (on a Mac: “Add to Dock”), and restore the backup there."
    ),
    "playHere": later("Play here for now"),
    "computerAway": later("No connection to the computer. Play on! Your progress is saved when it is back."),
    "computerAwayShort": later("No connection"),
    "awayUnstored": later("No connection to the computer. Keep this page open until it is back, or progress is lost."),
    "awayUnstoredShort": later("No connection: keep this page open"),
    "oldCode": later("The computer has a new code. Scan it to save your progress."),
    "oldCodeShort": later("Scan the new code"),
    "toyChest": later("Toy chest"),
    "computerBack": later("Connected again. All is stored on the computer."),
    "refused": later("The computer could not store this, so it is only on this tablet:"),
    "copyThis": later("Copy this:"),
    "pasteHere": later("Paste it here:"),
    "tooLarge": later("A browser can take a file of at most 500 MB."),
    "unreadable": later("That could not be read. A browser takes only files, so pack a folder into a zip first."),
}
