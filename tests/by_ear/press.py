"""Press the button whose name starts with the argument, as a screen reader does. Runs in the system's Python."""

import sys

import pyatspi


def is_wanted(thing):
    return thing.getRole() == pyatspi.ROLE_PUSH_BUTTON and thing.name.startswith(sys.argv[1])


button = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_wanted)
if not button:
    sys.exit(f"There is no button called {sys.argv[1]!r}.")
button.queryAction().doAction(0)
