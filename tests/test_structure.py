"""What holds the parts together: the order of imports, the types shared with the page, and its phrases."""

import ast
import re
from importlib.util import resolve_name
from string import Formatter

from patience.site.node import PACKAGE, WEB
from patience.site.pages import script_phrases
from patience.site.typings import declarations
from tests.projects import ROOT

# A part may import those on later lines, and on its own.
LAYERS = [
    "__main__",
    "command site",
    "__init__",
    "study",
    "page",
    "coach",
    "records",
    "play teaching",
    "game deals",
    "layouts review",
    "habits",
    "player",
    "solver",
    "score",
    "rules",
    "words",
    "cards caching searching data",
]
DEPTH = {part: depth for depth, parts in enumerate(LAYERS) for part in parts.split()}
MODULES = {path.relative_to(PACKAGE): ast.parse(path.read_bytes()) for path in PACKAGE.rglob("*.py")}


def parts_imported(path, tree):
    package = ".".join(("patience", *path.parent.parts))
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import | ast.ImportFrom) else []
        if isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{module}.{name}" for name in names]
        for top, part, *_ in (f"{name}.".split(".") for name in names):
            if top == "patience":
                yield part if part in DEPTH else "__init__"


def test_imports_run_downward():
    upward = {
        f"{path} imports {part}"
        for path, tree in MODULES.items()
        for part in parts_imported(path, tree)
        if DEPTH[part] < DEPTH[path.parts[0].removesuffix(".py")]
    }
    assert upward == set()


def test_the_page_has_the_engines_present_types():
    written = {path: (WEB / "src" / path).read_text("utf-8") for path in declarations()}
    assert written == declarations(), "Run `python -m patience.site.typings`."


def top_level(text, start):
    """The items between the bracket at `start` and its partner."""
    depth, items = 0, [""]
    for token in re.findall(r'"(?:\\.|[^"\\])*"|.', text[start : start + 2000], re.S):
        depth += (token in "([{") - (token in ")]}")
        if depth == 0:
            break
        if depth == 1 and token == ",":
            items.append("")
        else:
            items[-1] += token
    items[0] = items[0][1:]
    return [item.strip() for item in items if item.strip()]


def test_the_scripts_use_each_of_their_phrases_with_its_arguments():
    phrases = script_phrases()
    scripts = "\n".join(path.read_text("utf-8") for path in (WEB / "src").rglob("*.js"))
    for call in re.finditer(r"(?<!function )(?<![.\w])words\(", scripts):
        choice, values, *_ = [*top_level(scripts, call.end() - 1), "{}"]
        for name in re.findall(r'"([A-Z][A-Z_\d]*)"', choice):
            assert name in phrases
            wanted = {field for _, field, _, _ in Formatter().parse(phrases[name].plural) if field}
            wanted |= {"n"} if phrases[name].plural != phrases[name].text else set()
            if values.startswith("{") and "..." not in values:
                given = {item.partition(":")[0] for item in top_level(values, 0)}
                assert given == wanted if choice == f'"{name}"' else given >= wanted, name
    assert [name for name in phrases if f'"{name}"' not in scripts] == []


def test_every_phrase_of_the_engine_is_used():
    used = set()
    for node in (node for tree in MODULES.values() for node in ast.walk(tree)):
        if isinstance(getattr(node, "ctx", None), ast.Load):
            used.add(getattr(node, "id", None) or getattr(node, "attr", None))
    unused = [
        f"{path}: {target.id}"
        for path, tree in MODULES.items()
        if path.parts[0] == "words" and "scripts" not in path.parts
        for statement in tree.body
        for target in getattr(statement, "targets", [])
        if isinstance(target, ast.Name) and target.id not in used
    ]
    assert unused == []


def lacks_encoding(call):
    """Ruff finds these only where it can tell that the object is a path."""
    keywords = {keyword.arg for keyword in call.keywords}
    needed = {"read_text": 1, "write_text": 2}.get(getattr(call.func, "attr", None), 0)
    decodes_output = {"text", "capture_output"} <= keywords or {"text", "stdout"} <= keywords
    return "encoding" not in keywords and (len(call.args) < needed or decodes_output)


def test_all_text_has_an_encoding_because_that_of_windows_is_not_utf_8():
    folders = ("engine", "tests", "tuning", "benchmarks")
    found = [
        f"{path.relative_to(ROOT)}:{node.lineno}"
        for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and lacks_encoding(node)
    ]
    assert found == []
