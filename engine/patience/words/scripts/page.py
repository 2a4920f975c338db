"""What the page says of starting, saving, export and import."""

from ..phrase import Phrase

CLOSE = Phrase("Close")
NO_THANKS = Phrase("No, thanks")
COPIED = Phrase("Copied")
SELECTED = Phrase("Selected: copy it")
EMBED_TITLE = Phrase("{game} solitaire")
LESSON_OFFER = Phrase("New to {game}? A two-minute lesson teaches the rules.")
START_LESSON = Phrase("Start lesson")
FROM_THE_START = Phrase("Play from the start")
PLAY_TODAYS = Phrase("Play today’s")
AT_MOVE = Phrase("At move {number}.")

QUEUED = Phrase("That will be played as soon as the game has loaded.")
FETCHING = Phrase("Loading: {percent}%.")
STARTING = Phrase("Almost ready…")
CAN_MOVE = Phrase("You can make your first move.")
COULD_NOT_START = Phrase("The game could not start ({reason}). Your saved games are safe.")
COULD_NOT_GO_ON = Phrase("The game could not go on ({reason}). Your saved games are safe.")
RESTARTED = Phrase("The game stopped, and has been started again.")
NO_DOWNLOAD = Phrase("That needs a download, which failed. Try again when you are online.")
WORKS_OFFLINE = Phrase("Every game now works offline.")

SAVING_AGAIN = Phrase("Saving works again, and your game is saved.")
COULD_NOT_READ = Phrase("Your saved games could not be read, so some may be missing here.")
DELETE = Phrase("Delete")
DELETE_GAME = Phrase("Delete {title}")
DELETE_FOR_GOOD = Phrase("Delete for good")
DELETED = Phrase("Deleted.")
COULD_NOT_DELETE = Phrase("The game could not be deleted.")

EXPORTED = Phrase("Exported {n} game.", "Exported {n} games.")
EXPORT_FAILED = Phrase("The export failed: your saved games could not be read.")
EXPORTED_PART = Phrase(
    "The export failed in part: not all of your saved games could be read. The file holds only {n} game.",
    "The export failed in part: not all of your saved games could be read. The file holds only {n} games.",
)
IMPORTING = Phrase("Checking each game…")
IMPORTED = Phrase("Imported {n} game; {known} already here.", "Imported {n} games; {known} already here.")
IMPORTED_PRACTICE = Phrase("Your practice has been merged too.")
KEPT_LATER = Phrase(
    "{n} game needs a later release, and is kept aside for it.",
    "{n} games need a later release, and are kept aside for it.",
)
KEPT_DAMAGED = Phrase(
    "{n} game is damaged, so it is kept aside and not counted.",
    "{n} games are damaged, so they are kept aside and not counted.",
)
NOTHING_IMPORTED = Phrase("Nothing was imported.")
IMPORT_FAILED = Phrase("The import failed, because this browser’s storage is full or cannot be used.")
IMPORT_STOPPED = Phrase(
    "The import failed after {n} game, because this browser’s storage is full or cannot be used.",
    "The import failed after {n} games, because this browser’s storage is full or cannot be used.",
)
FILE_TOO_LARGE = Phrase("The file is over the limit of {megabytes} MB.")
FILE_TOO_DEEP = Phrase("The file is not an export: it is nested too deeply.")
FILE_NOT_JSON = Phrase("The file is not an export, or is cut short: it is not JSON.")
