"""One record for each game."""

from .choices import ALL_BUT_THE_TOP, Rules, Stock

_CZARINA = Rules(
    "czarina", "Czarina", (1,) * 5, "any-suit", shape="cross", base="dealt", wraps=True, refill="stock"
)
_EMPEROR = Rules("emperor", "Emperor", (4,) * 10, "other-colour", decks=2, face_down=ALL_BUT_THE_TOP)
_KLONDIKE = Rules(
    "klondike",
    "Klondike",
    (1, 2, 3, 4, 5, 6, 7),
    "other-colour",
    face_down=ALL_BUT_THE_TOP,
    lifts="run",
    space_takes="king",
    stock=Stock(passes=None),
)
_FORTY_THIEVES = _EMPEROR._replace(id="forty-thieves", name="Forty Thieves", builds="same-suit", face_down=0)
_FREECELL = Rules(
    "freecell",
    "FreeCell",
    (7, 7, 7, 7, 6, 6, 6, 6),
    "other-colour",
    takebacks=False,
    cells=4,
    stock=None,
    shuffle="microsoft",
)
_SPIDER = Rules(
    "spider",
    "Spider (four suits)",
    (6,) * 4 + (5,) * 6,
    "any-suit",
    decks=2,
    face_down=ALL_BUT_THE_TOP,
    lifts="run-in-suit",
    goes_home="suits",
    takebacks=False,
    stock=Stock(onto="tableau"),
)

GAMES = {
    rules.id: rules
    for rules in (
        _CZARINA,
        _EMPEROR,
        _CZARINA._replace(id="four-seasons", name="Four Seasons", refill=None),
        _CZARINA._replace(id="corners", name="Corners", builds="none", stock=Stock(passes=3)),
        _FORTY_THIEVES,
        _EMPEROR._replace(id="rank-and-file", name="Rank and File", lifts="run"),
        _KLONDIKE,
        _KLONDIKE._replace(id="klondike-3", name="Klondike (draw three)", stock=Stock(draw=3, passes=None)),
        _EMPEROR._replace(id="streets", name="Streets", face_down=0),
        _FORTY_THIEVES._replace(id="josephine", name="Josephine", lifts="run"),
        _EMPEROR._replace(id="maria", name="Maria", tableau=(4,) * 9, face_down=0),
        _EMPEROR._replace(id="number-ten", name="Number Ten", face_down=2, lifts="run"),
        _EMPEROR._replace(id="indian", name="Indian", tableau=(3,) * 10, builds="other-suit", face_down=1),
        _FORTY_THIEVES._replace(
            id="forty-and-eight", name="Forty and Eight", tableau=(4,) * 8, stock=Stock(passes=2)
        ),
        _FREECELL,
        _SPIDER._replace(id="spider-1", name="Spider (one suit)", suits=1),
        _SPIDER._replace(id="spider-2", name="Spider (two suits)", suits=2),
        _SPIDER,
        _KLONDIKE._replace(
            id="yukon", name="Yukon", tableau=(1, 6, 7, 8, 9, 10, 11), face_up=5, lifts="any", stock=None
        ),
    )
}
