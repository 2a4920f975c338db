"""The HTML pages, from the templates in web/pages/."""

import json
from importlib import import_module
from pkgutil import iter_modules

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..data import load
from ..rules.games import GAMES
from ..words import scripts
from ..words.phrase import Phrase
from .first_views import site_facts
from .node import WEB, BuildError


def script_phrases() -> dict[str, Phrase]:
    """What the page's scripts can say, by name."""
    phrases: dict[str, Phrase] = {}
    for found in iter_modules(scripts.__path__):
        for name, phrase in vars(import_module(f"{scripts.__name__}.{found.name}")).items():
            if isinstance(phrase, Phrase) and phrases.setdefault(name, phrase) is not phrase:
                raise BuildError(f"Two phrases in words/scripts/ are named {name}.")
    return phrases


def pages(feedback: str, **facts: object) -> dict[str, bytes]:
    """Every page by path. The facts about the build are there for any template."""
    templates = Environment(
        loader=FileSystemLoader(WEB / "pages"),
        autoescape=True,
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
    templates.policies["ext.i18n.trimmed"] = True
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters["percent"] = lambda share: f"{share:.0%}" if not 0 < share < 0.01 else f"{share:.1%}"
    phrases = {name: list(dict.fromkeys([each.text, each.plural])) for name, each in script_phrases().items()}
    templates.globals.update(facts, phrases=phrases, games=GAMES, odds=load("odds"), feedback=feedback)
    made = {
        "credits/index.html": templates.get_template("credits.html").render(root="../"),
        "manifest.webmanifest": json.dumps(json.loads(templates.get_template("manifest.json").render())),
    }
    summaries = {}
    for game, rules in GAMES.items():
        site = site_facts(game, feedback)
        page = templates.get_template(f"games/{game}.html")
        made[f"{game}/index.html"] = page.render(root="../", rules=rules, site=site)
        summaries[game] = "".join(page.blocks["summary"](page.new_context()))
    made["index.html"] = templates.get_template("front.html").render(root="", summaries=summaries)
    return {name: text.encode() for name, text in made.items()}
