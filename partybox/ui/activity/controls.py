"""The buttons and keys for each of Activity's legal moves."""

from collections.abc import Callable, Iterator
from functools import partial

from partybox.games.activity import wording
from partybox.games.activity.cards import COLOURS
from partybox.games.activity.moves import (
    Advance,
    Draw,
    Move,
    Pick,
    Replace,
    SkipLeadIn,
    Start,
    Stop,
)
from partybox.games.activity.state import Outcome, Verdict
from partybox.games.activity.view import Stage, View
from partybox.language import tr
from partybox.ui import theme
from partybox.ui.game_screen import Control
from partybox.ui.stage import Box


def move_controls(view: View, play: Callable[[Move], None], beside_pad: bool) -> Iterator[Control]:
    """The obvious next step comes last, so that it is always in the same corner."""
    answers = [move for move in view.moves if isinstance(move, Verdict)]
    for move in sorted(
        view.moves, key=lambda m: isinstance(m, Start | SkipLeadIn | Stop | Advance)
    ):
        act = partial(play, move)
        match move:
            case Draw(value):
                yield Control(str(value), wording.value_name(value), act, on_board=True)
            case Pick(colour):
                line = COLOURS.index(colour)
                box: Box = (1280, 300 + line * 112, 580, 100)
                name, tint = wording.mode_name(colour.mode), theme.SPACES[colour]
                yield Control(str(line + 1), name, act, tint, colour.mode, box=box, size=42)
            case Replace():
                yield Control("R", tr("Replace card"), act)
            case Start():
                yield Control("Enter", tr("Start the sand"), act, theme.GOLD)
            case SkipLeadIn():
                yield Control("Enter", tr("Go now"), act, theme.GOLD)
            case Stop():
                yield Control("Space", tr("Stop the sand"), act, theme.GOLD)
            case Advance():
                moving = view.result and view.result.gains
                yield Control("Enter", tr("Move") if moving else tr("Next turn"), act, theme.GOLD)
            case Verdict() if view.stage == Stage.MOVE:
                yield Control("F", tr("It was a foul"), act)
            case Verdict():
                box = _answer_box(answers.index(move), len(answers), beside_pad)
                yield _answer(view, move, act)._replace(box=box, size=34 if beside_pad else 60)


def undo_text(move: Move) -> str:
    return {
        Draw: tr("Undo choice of stack"),
        Replace: tr("Undo new card"),
        Pick: tr("Undo choice of term"),
        Start: tr("Undo start"),
        Stop: tr("Undo stop"),
        Verdict: tr("Undo verdict"),
        Advance: tr("Undo end of turn"),
    }[type(move)]


def _answer(view: View, verdict: Verdict, act: Callable[[], None]) -> Control:
    name = wording.outcome_name(verdict.outcome)
    if verdict.outcome == Outcome.FOUL:
        return Control("F", name, act, theme.RED, "flag")
    if verdict.guesser is None:
        key, text = ("0", tr("Nobody")) if view.open_round else ("M", name)
        return Control(key, text, act, icon="cross")
    if not view.open_round:
        return Control("G", name, act, theme.GREEN, "check")
    team = view.teams[verdict.guesser]
    return Control(str(verdict.guesser + 1), team.name, act, theme.CREAM, pawn=team.colour)


def _answer_box(index: int, count: int, beside_pad: bool) -> Box:
    pitch = min(200 if beside_pad else 230, 826 / count)
    top = 156 + (826 - count * pitch) / 2 + index * pitch
    return (1524, top, 336, pitch - 16) if beside_pad else (160, top, 1040, pitch - 16)
