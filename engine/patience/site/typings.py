"""Writes the page's types from the engine's: `python -m patience.site.typings`. A test keeps them current."""

from importlib import import_module
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from .node import WEB

# Each module's TypedDicts, and the file in web/src/ that declares them.
DECLARED = {"patience.play.view": "table/view.d.ts"}

_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any"}


def _written(kind: Any) -> str:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{value}"' if isinstance(value, str) else str(value).lower() for value in parts)
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_written, parts)))
    if origin is list:
        return f"Array<{_written(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(_written, parts))}]"
    if origin is dict:
        return f"Record<string, {_written(parts[1])}>"
    return str(kind.__name__) if is_typeddict(kind) else _PLAIN[kind]


def declarations(module: str) -> str:
    lines = [f"// Written from {module} by `python -m patience.site.typings`."]
    for name, kind in vars(import_module(module)).items():
        if is_typeddict(kind) and kind.__module__ == module:
            lines += ["", f"interface {name} {{"]
            for field, held in get_type_hints(kind).items():
                lines.append(f"  {field}{'?' * (field in kind.__optional_keys__)}: {_written(held)};")
            lines.append("}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for module, path in DECLARED.items():
        (WEB / "src" / path).write_text(declarations(module), "utf-8")
