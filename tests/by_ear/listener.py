"""A blind player: a real browser with Orca, who knows only what Orca says."""

import os
import re
import subprocess
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

SYSTEM_PYTHON = "/usr/bin/python3"  # the one that has pyatspi
PATIENCE = 60  # seconds to wait for something to be said
SILENCE = 2  # seconds after which Orca has said all that it will

# Orca's log tells what it says. This makes it write each line at once.
CUSTOMIZATIONS = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n"
FIREFOX_PREFERENCES = {
    "browser.aboutwelcome.enabled": "false",
    "browser.preonboarding.enabled": "false",
    "browser.newtab.preload": "false",
    "network.captive-portal-service.enabled": "false",
    "network.connectivity-service.enabled": "false",
    "datareporting.policy.dataSubmissionEnabled": "false",
    "browser.startup.homepage_override.mstone": '"ignore"',
}


def chromium(profile):
    quiet = [
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
    ]
    as_root = ["--no-sandbox", "--test-type"] if os.getuid() == 0 else []
    return ["chromium", f"--user-data-dir={profile}", "--force-renderer-accessibility", *quiet, *as_root]


def firefox(profile):
    lines = (f'user_pref("{name}", {value});\n' for name, value in FIREFOX_PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines), "utf-8")
    return ["firefox-esr", "--no-remote", "--profile", str(profile)]


class Listener:
    def __init__(self, log):
        self.log = log

    def _news(self):
        said = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{", self.log.read())
        return [line.strip() for line in said if line.strip()]

    def hears(self, words=""):
        """All that is said from now until Orca falls silent, which must include these words."""
        heard, start = [], time.monotonic()
        last = start
        while words.lower() not in " ".join(heard).lower() or time.monotonic() - last < SILENCE:
            assert time.monotonic() - start < PATIENCE, f"Waited for {words!r}, and heard {heard}"
            time.sleep(0.1)
            if news := self._news():
                heard, last = heard + news, time.monotonic()
        print("   ", " | ".join(heard))
        return " ".join(heard)

    def keys(self, *keys):
        print("keys", *keys)
        subprocess.run(["xdotool", "key", "--delay", "400", *keys], check=True)
        return self

    def press(self, name):
        print("press", name)
        subprocess.run([SYSTEM_PYTHON, Path(__file__).with_name("press.py"), name], check=True)
        return self


@contextmanager
def running(command, **options):
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options
    ) as process:
        try:
            yield
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def listening(browser, address):
    """Orca, and a browser with a new profile at this address."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        log, profile = home / "orca.log", home / "profile"
        log.touch()
        profile.mkdir()
        (home / "orca-customizations.py").write_text(CUSTOMIZATIONS, "utf-8")
        listener = Listener(stack.enter_context(log.open(encoding="utf-8", errors="replace")))
        stack.enter_context(running(["orca", "--user-prefs", home, "--debug-file", log]))
        listener.hears("Screen reader on")
        accessible = os.environ | {"ACCESSIBILITY_ENABLED": "1", "GNOME_ACCESSIBILITY": "1"}
        stack.enter_context(running([*browser(profile), address], env=accessible))
        window = ["search", "--sync", "--onlyvisible", "--name", "Imperial Patience"]
        subprocess.run(["xdotool", *window, "windowfocus"], check=True, timeout=PATIENCE)
        yield listener
