"""The HTML pages of each language, from the templates in web/pages/."""

import json
from fractions import Fraction
from functools import partial
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple

from babel import Locale
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..data import load
from ..habits.habits import HABITS
from ..rules.games import GAMES
from ..words import formats, language, scripts
from ..words import site as site_words
from ..words.games import HOUSE_CHOICES, SUIT_COUNTS
from ..words.language import key_of
from ..words.phrase import Phrase, number
from .first_views import site_facts
from .languages import codes, speaking
from .node import WEB, BuildError
from .settings import Settings


class Edition(NamedTuple):
    """The site in one language, and what the pages of the others say of it."""

    code: str
    tag: str  # for `lang`
    folder: str
    name: str
    offer: str
    decline: str
    not_found: str
    way_back: str


def editions(settings: Settings) -> list[Edition]:
    def edition(code: str) -> Edition:
        tag, folder = ("en-GB", "") if code == "en" else (code, f"{code}/")
        with speaking(code):
            return Edition(
                code,
                tag,
                folder,
                name=(Locale.parse(code).display_name or code).capitalize(),
                offer=site_words.OFFER(),
                decline=site_words.DECLINE(),
                not_found=site_words.NOT_FOUND(),
                way_back=site_words.WAY_BACK(site=settings.name),
            )

    return [edition(code) for code in ("en", *codes())]


def script_phrases() -> dict[str, Phrase]:
    """What the page's scripts can say, by name."""
    phrases: dict[str, Phrase] = {}
    for found in iter_modules(scripts.__path__):
        for name, phrase in vars(import_module(f"{scripts.__name__}.{found.name}")).items():
            if isinstance(phrase, Phrase) and phrases.setdefault(name, phrase) is not phrase:
                raise BuildError(f"Two phrases in words/scripts/ are named {name}.")
    return phrases


def _plain(translation: str) -> str:
    """Without its other forms, which only the engine's phrases can ask for."""
    return translation.partition("\n@")[0]


def _script_words() -> dict[str, object]:
    def texts(phrase: Phrase) -> list[str]:
        english = list(dict.fromkeys([phrase.text, phrase.plural]))
        return [_plain(text) for text in language.current.messages.get(phrase.key, english)]

    phrases = {name: texts(phrase) for name, phrase in script_phrases().items()}
    return {"phrases": phrases, "plurals": language.current.plurals}


def _translated(context: str | None, text: str, plural: str = "", n: int = 1) -> str:
    return _plain(language.current.translation(key_of(text, context), n) or (text if n == 1 else plural))


def _roughly(share: float) -> Fraction:
    """A share as people say it: 2 in 5, or 1 in 12."""
    return Fraction(1, round(1 / share)) if 0 < share < 0.2 else Fraction(share).limit_denominator(5)


def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(WEB / "pages"),
        autoescape=True,
        extensions=["jinja2.ext.i18n"],
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    plain = partial(_translated, None)
    templates.install_gettext_callables(  # type: ignore[attr-defined]
        plain, plain, newstyle=True, pgettext=_translated, npgettext=_translated
    )
    templates.policies["ext.i18n.trimmed"] = True
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    templates.filters["percent"] = lambda share: formats.percent(
        share, places=int(0 < min(share, 1 - share) < 0.01)
    )
    templates.filters |= {"number": number, "decimal": formats.decimal, "roughly": _roughly}
    return templates


class Pages:
    """Renders the templates. The facts about the build are there for any of them."""

    def __init__(self, settings: Settings, **facts: object) -> None:
        self.settings, self.editions, self.templates = settings, editions(settings), _templates()
        self.templates.globals.update(
            facts,
            games=GAMES,
            house_choices=HOUSE_CHOICES,
            suit_counts=SUIT_COUNTS,
            habits=HABITS,
            worth=load("habits"),
            odds=load("odds"),
            editions=self.editions,
            feedback=settings.feedback,
            address=settings.address,
            site_name=settings.name,
            app_id=settings.app_id,
        )

    def of_edition(self, edition: Edition, assets: dict[str, str], sizes: dict[str, int]) -> dict[str, bytes]:
        """In a template, `root` leads to the language's front page, and each of `assets` on from there."""
        up = "../" * bool(edition.folder)
        with speaking(edition.code):
            self.templates.globals.update(
                edition=edition,
                up=up,
                assets={name: up + path for name, path in assets.items()},
                sizes=sizes,
                phrases=_script_words(),
            )
            made = self._pages()
        return {edition.folder + path: text.encode() for path, text in made.items()}

    def _pages(self) -> dict[str, str]:
        made = {}

        def render(template: str, path: str, **facts: Any) -> None:
            page = self.templates.get_template(template)
            made[f"{path}index.html"] = page.render(root="../" * bool(path), path=path, **facts)

        summaries = {}
        for game, rules in GAMES.items():
            render(
                f"games/{game}.html", f"{game}/", rules=rules, site=site_facts(game, self.settings.feedback)
            )
            page = self.templates.get_template(f"games/{game}.html")
            summaries[game] = "".join(page.blocks["summary"](page.new_context()))
        render("front.html", "", summaries=summaries)
        render("credits.html", "credits/")
        made["manifest.webmanifest"] = json.dumps(
            json.loads(self.templates.get_template("manifest.json").render())
        )
        return made

    def for_finding(self) -> dict[str, bytes]:
        """What helps a lost visitor, and a search engine."""
        names = ["404.html", "sitemap.xml"] if self.settings.address else ["404.html"]
        return {name: self.templates.get_template(name).render().encode() for name in names}
