"""Press the button whose name starts with the argument, as a screen reader does. Runs in the system's Python."""

import sys
import time

import pyatspi


def is_wanted(thing):
    return thing and thing.getRole() == pyatspi.ROLE_PUSH_BUTTON and thing.name.startswith(sys.argv[1])


deadline = time.monotonic() + 60
while not (button := pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), is_wanted)):
    if time.monotonic() > deadline:
        sys.exit(f"There is no button called {sys.argv[1]!r}.")
    time.sleep(1)
button.queryAction().doAction(0)
