"""Runs inside Pyodide at build time, because only its own Python can compile for it.

It reads /job/job.json and writes /job/out/BUNDLE/MODULE.pyc for each bundle, with every module that
importing the bundle's own modules brings in. The bundle "stdlib" is what Pyodide itself starts with.
"""

import ast
import json
import marshal
import os
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER, resolve_name
from typing import Any

_UNCHECKED = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)  # a .pyc header that asks for no source


def _loaded() -> dict[str, Any]:
    specs = (getattr(module, "__dict__", {}).get("__spec__") for module in list(sys.modules.values()))
    return {spec.name: spec for spec in specs if spec and spec.has_location and spec.name != __name__}


def _check_imports(name: str, left_out: list[str]) -> None:
    """Import everything that a module might, even from inside a function."""
    spec = import_module(name).__spec__
    assert spec
    for node in ast.walk(ast.parse(spec.loader.get_source(name))):  # type: ignore[union-attr]
        if isinstance(node, ast.Import):
            wanted = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), spec.parent)
            __import__(module, fromlist=[alias.name for alias in node.names])
            wanted = [module]
            for alias in node.names:
                getattr(sys.modules[module], alias.name)
        else:
            continue
        for module in wanted:
            import_module(module)
            if any(f"{module}.".startswith(f"{other}.") for other in left_out):
                raise ImportError(module, name=module)


def _drop_signatures(tree: ast.AST) -> None:
    """Nothing reads a function's annotations in the browser, and each would be compiled as a function of its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def _write(bundle: str, specs: list[Any]) -> None:
    for spec in specs:
        path = spec.name.replace(".", "/") + ("" if spec.submodule_search_locations is None else "/__init__")
        tree = ast.parse(spec.loader.get_source(spec.name))
        if spec.name.startswith("patience"):
            _drop_signatures(tree)
        code = compile(tree, f"{path}.py", "exec", dont_inherit=True, optimize=2)
        target = f"/job/out/{bundle}/{path}.pyc"
        os.makedirs(target.rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        with open(target, "wb") as file:  # noqa: PTH123
            file.write(_UNCHECKED + marshal.dumps(code))


def pack() -> str:
    """Returns what is wrong, if anything. It imports nothing that Pyodide has not loaded already."""
    done = _loaded()
    with open("/job/job.json", "rb") as file:  # noqa: PTH123
        job = json.load(file)
    if not job["bundles"]:
        _write("stdlib", list(done.values()))
    sys.path.insert(0, "/job/source")
    for bundle, modules in job["bundles"].items():
        for name in modules:
            try:
                if bundle == "engine":
                    import_module(name)
                else:
                    _check_imports(name, job["leftOut"])
            except (ImportError, AttributeError) as error:
                return f"{name} imports a module that is left out of the site: {error}"
        _write(bundle, [spec for name, spec in _loaded().items() if name not in done])
        done = _loaded()
    return ""
