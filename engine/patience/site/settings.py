"""What the owner of a site chooses when it is built."""

import os
import re
from argparse import ArgumentParser, Namespace
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from ..words.phrase import Refusal

NAME = "Imperial Patience"

_OPTIONS = {
    "feedback": ("URL", "PATIENCE_FEEDBACK_URL", "where feedback goes"),
    "address": ("URL", "PATIENCE_ADDRESS", "where the site will be, for link previews and search engines"),
    "name": ("TEXT", "PATIENCE_NAME", f"what the site is called, if not {NAME}"),
}


class Settings(NamedTuple):
    feedback: str
    address: str  # empty, or with a slash at the end
    name: str

    @property
    def app_id(self) -> str:
        """What makes every language one installed app. Browsers take it as a path from the top of the host."""
        return urlsplit(self.address).path or "/" + quote(self.name, safe="")


def checked(feedback: str, address: str, name: str) -> Settings:
    feedback, address, name = feedback.strip(), address.strip(), " ".join(name.split())
    if feedback and not feedback.startswith(("https://", "http://", "mailto:")):
        raise Refusal("The feedback address must start with https://, http:// or mailto:.")
    if address and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address):
        raise Refusal(
            "The site's address must be a folder on the web, such as https://example.org/patience/."
        )
    return Settings(feedback, address and address.removesuffix("index.html").rstrip("/") + "/", name or NAME)


def add_options(command: ArgumentParser) -> None:
    for option, (kind, variable, text) in _OPTIONS.items():
        command.add_argument(f"--{option}", metavar=kind, default=os.environ.get(variable, ""), help=text)


def chosen(args: Namespace) -> dict[str, str]:
    return {option: getattr(args, option) for option in _OPTIONS}
