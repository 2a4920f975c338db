"""What the coach says, and the buttons that it offers. Each button names the request that it sends."""

from typing import Any

from ..play.gestures import carried
from ..play.speech import aloud, counted
from ..rules.notation import pile_name
from .coach import Coach, needs_skill

Advice = dict[str, Any]

_PEEKS = "This looks at the hidden cards; hints never do."
_LIVE = {"won": "Winnable", "lost": "Not winnable", "unknown": "Not sure", None: "Thinking…"}


def _say(text: str, **buttons: str) -> Advice:
    return {"text": text, "buttons": buttons}


def advice(coach: Coach) -> Advice:
    """Text, buttons, and perhaps a move to point at, a strip of moves, or a request to send shortly."""
    said = _TOPICS[coach.topic](coach) or _unasked(coach)
    if coach.live and not coach.game.won:
        said["live"] = _LIVE[coach.verdict.result]
    said["spoken"] = "" if said.pop("quiet", False) or said.get("waiting") else aloud(said.get("text", ""))
    return said


def _waiting() -> Advice:
    return {**_say("Thinking…"), "waiting": True}


def _unasked(coach: Coach) -> Advice:
    if coach.game.won or coach.dismissed:
        return {}
    if line := coach.finish():
        helped = "Every card is known, and the solver can win from here. That counts as help."
        return _say(helped if needs_skill(line) else "Every card can now go home.", finish="Finish")
    if not coach.stuck.done:
        return {}
    text = "No moves left." if coach.stuck.result else "No good move found."
    return _say(text, undo="Go back", restart="Start over", new="New deal", review="Review")


def _hint(coach: Coach) -> Advice:
    hint = coach.hint.result
    watching = {"buttons": {"close": "Stop"}, "interrupt": "close"} if coach.topic == "watch" else {}
    if not hint:
        return {} if coach.stuck.done or coach.game.won else _waiting() | watching
    source, target, count = carried(coach.game.table, coach.game.position, hint.gesture)
    pointing = {"pile": pile_name(source), "count": count or 1, "target": pile_name(target)}
    if watching:
        return {"text": hint.reason, **watching, "point": pointing, "next": "follow"}
    return {**_say(hint.reason, follow="Play it", watch="Watch"), "point": pointing}


def _verdict(coach: Coach) -> Advice:
    if not coach.verdict.done:
        return _waiting()
    if coach.game.won:
        return _say("You have won this game.")
    if coach.verdict.result == "won":
        return _say(f"Yes, you can still win. {_PEEKS}", show="Show me")
    if coach.verdict.result == "lost":
        return _say(f"No, it cannot be won from here. {_PEEKS}", rewind="Rewind", review="Review")
    return _say(f"Not sure. {_PEEKS}", longer="Think longer", rewind="Rewind")


def _rewind(coach: Coach) -> Advice:
    if not coach.rewind.done:
        return _waiting()
    if coach.knowledge.verdict(0) == "lost":
        return _say("This deal could not be won, whatever you played.", new="New deal")
    return _say("No earlier position is known to be winnable.", longer="Think longer")


def _stepping(coach: Coach, text: str, more: bool, **buttons: str) -> Advice:
    if not more:
        return _say(text, **buttons)
    if coach.playing:
        return {**_say(text, hold="Pause", step="Step", **buttons), "next": "tick", "interrupt": "hold"}
    return _say(text, run="Play", step="Step", **buttons)


def _show(coach: Coach) -> Advice:
    demo = coach.demo or coach.game
    left = len(demo.line) - demo.played
    text = f"A winning line: {counted(left, 'move')} to go." if left else "That is how it is won."
    return {**_stepping(coach, text, left > 0, keep="Take over"), "quiet": left > 0}


def _replay(coach: Coach) -> Advice:
    game = coach.game
    more = game.played < len(game.line)
    again = {} if more else {"replay": "Replay"}
    text = f"A shared game, at move {game.played} of {len(game.line)}."
    return {**_stepping(coach, text, more, **again, close="Take over"), "quiet": more}


def _review(coach: Coach) -> Advice:
    game = coach.game
    won, lost = coach.knowledge.bounds()
    said = _say(coach.review.result) if coach.review.result else _waiting()
    if coach.review.done:
        if won + 1 < lost:
            said["buttons"]["longer"] = "Think longer"
        if 0 <= won < len(game.stops) - 1:
            said["buttons"]["mend"] = "Rewind"
    return {**said, "strip": {"stops": game.stops, "won": won, "lost": lost, "at": game.cursor}}


_TOPICS = {
    "": _unasked,
    "hint": _hint,
    "watch": _hint,
    "verdict": _verdict,
    "rewind": _rewind,
    "show": _show,
    "review": _review,
    "replay": _replay,
}
