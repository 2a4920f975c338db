"""What the service worker is told of a release."""

import base64
import hashlib
import json
from collections.abc import Mapping


def integrity(data: bytes) -> str:
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def packed(pages: Mapping[str, bytes]) -> bytes:
    """A language's pages as one download. They have most of their lines in common, and it holds each line once."""
    lines: dict[str, int] = {}
    numbered = {
        path: [lines.setdefault(line, len(lines)) for line in page.decode().split("\n")]
        for path, page in pages.items()
    }
    return json.dumps(
        {"lines": list(lines), "pages": numbered}, ensure_ascii=False, separators=(",", ":")
    ).encode()


def service_worker(
    script: bytes, shared: Mapping[str, bytes], by_language: Mapping[str, Mapping[str, bytes]]
) -> bytes:
    """The script, after each file's hash and, if it is not for everyone, its language."""
    release = {path: [integrity(data)] for path, data in shared.items()}
    for tag, files in by_language.items():
        release |= {path: [integrity(data), tag] for path, data in files.items()}
    return f"const RELEASE={json.dumps(release, separators=(',', ':'))};\n".encode() + script
