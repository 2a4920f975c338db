"""What the owner of a site chooses when it is built."""

import re
from typing import NamedTuple
from urllib.parse import quote, urlsplit

from ..words.phrase import Refusal

NAME = "Imperial Patience"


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
