"""Writes the page's types from the engine's: `python -m patience.site.typings`. A test keeps them current."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from .node import WEB

# Each module's types, and the file in web/src/ that declares them.
DECLARED = {"patience.play.view": "table/view.d.ts", "patience.page.protocol": "engine/protocol.d.ts"}

_PLAIN = {str: "string", bool: "boolean", int: "number", float: "number", NoneType: "null", object: "unknown"}
_CHOICES = (Literal, Union, UnionType)


class _Writer:
    """Declares a module's TypedDicts and named choices, and each TypedDict that they reach, once for all files."""

    def __init__(self) -> None:
        self.interfaces: dict[str, type] = {}
        self.aliases: dict[Any, str] = {}
        self.waiting: list[type] = []

    def file(self, module: str) -> str:
        lines = [f"// Written from {module} by `python -m patience.site.typings`."]
        for name, kind in vars(import_module(module)).items():
            if is_typeddict(kind) and kind.__module__ == module:
                self.named(kind)
            elif get_origin(kind) in _CHOICES and name[0] != "_" and kind not in self.aliases:
                lines += ["", f"type {name} = {self.written(kind)};"]
                self.aliases[kind] = name
        while self.waiting:
            lines += ["", *self.interface(self.waiting.pop(0))]
        return "\n".join(lines) + "\n"

    def interface(self, kind: Any) -> list[str]:
        lines = [f"interface {kind.__name__} {{"]
        # With postponed annotations, only the resolved hints know of NotRequired.
        marked = get_type_hints(kind, include_extras=True)
        for field, held in get_type_hints(kind).items():
            optional = field in kind.__optional_keys__ or get_origin(marked[field]) is NotRequired
            lines.append(f"  {field}{'?' * optional}: {self.written(held)};")
        return [*lines, "}"]

    def named(self, kind: type) -> str:
        if kind.__name__ not in self.interfaces:
            self.interfaces[kind.__name__] = kind
            self.waiting.append(kind)
        elif (other := self.interfaces[kind.__name__]) is not kind:
            raise TypeError(f"{kind.__module__} and {other.__module__} both define {kind.__name__}.")
        return kind.__name__

    def written(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if origin in _CHOICES and kind in self.aliases:
            return self.aliases[kind]
        if origin is Literal:
            return " | ".join(
                f'"{value}"' if isinstance(value, str) else str(value).lower() for value in parts
            )
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.written, parts)))
        if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
            return f"Array<{self.written(parts[0])}>"
        if origin is tuple:
            return f"[{', '.join(map(self.written, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<string, {self.written(parts[1])}>"
        if is_typeddict(kind):
            return self.named(kind)
        return (
            "any" if kind is Any else next(name for plain, name in _PLAIN.items() if issubclass(kind, plain))
        )


def declarations() -> dict[str, str]:
    """The text of each file, by its path in web/src/."""
    writer = _Writer()
    return {path: writer.file(module) for module, path in DECLARED.items()}


if __name__ == "__main__":
    for path, text in declarations().items():
        (WEB / "src" / path).write_text(text, "utf-8", newline="\n")
