"""The offer for each of Activity's moves."""

from collections.abc import Hashable

from msgspec.structs import replace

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
from partybox.games.activity.state import Verdict
from partybox.games.activity.view import PhaseName, View
from partybox.games.labels import Outcome
from partybox.language import tr
from partybox.match.activity import wording
from partybox.match.prompts.prompt import Offer, Role
from partybox.match.prompts.wording import mode_name, outcome_name, value_name
from partybox.people import name_of

STACK_LOOKS = {3: "green", 4: "amber", 5: "red"}


def offer(view: View, move: Move, about: Hashable) -> Offer:
    match move:
        case Draw(value):
            ahead = next(prospect for prospect in view.prospects if prospect.value == value)
            detail = f"{value_name(value)}\n{wording.prospect(view, ahead)}"
            return Offer(
                move,
                wording.stack_mark(view, value),
                Role.ANSWER,
                str(value),
                about,
                STACK_LOOKS[value],
                detail=detail,
                news=tr("{name} picked stack {what}."),
            )
        case Pick(colour):
            key, look = str(COLOURS.index(colour) + 1), f"space-{colour}"
            return Offer(
                move,
                key,
                Role.ANSWER,
                key,
                about,
                look,
                colour.mode,
                mode_name(colour.mode),
                news=tr("{name} has chosen a term."),
            )
        case Replace():
            news = tr("{name} replaced the card.")
            return Offer(move, tr("Replace card"), Role.CORRECTION, "R", about, news=news)
        case Start():
            news = tr("{name} started the sand.")
            return Offer(move, tr("Start the sand"), Role.NEXT, "Enter", about, "gold", news=news)
        case SkipLeadIn():
            return Offer(move, tr("Go now"), Role.NEXT, "Enter", about, "gold")
        case Stop():
            news = tr("{name} stopped the sand.")
            return Offer(move, tr("Stop the sand"), Role.STOP, "Space", about, news=news)
        case Advance():
            text = tr("Move") if view.result and view.result.gains else tr("Next turn")
            return Offer(
                move, text, Role.NEXT, "Enter", about, "gold", news=tr("{name} ended the turn.")
            )
        case Verdict():
            return replace(_verdict(view, move, about), news=_verdict_news(view, move))


def _verdict(view: View, move: Verdict, about: Hashable) -> Offer:
    name = outcome_name(move.outcome)
    if view.phase == PhaseName.MOVE:
        return Offer(move, tr("It was a foul"), Role.CORRECTION, "F", about)
    if move.outcome == Outcome.FOUL:
        return Offer(move, name, Role.ANSWER, "F", about, "red", "flag")
    if move.guesser is None:
        name, key = (tr("Nobody"), "0") if view.open_round else (name, "M")
        return Offer(move, name, Role.ANSWER, key, about, icon="cross")
    if not view.open_round:
        return Offer(move, name, Role.ANSWER, "G", about, "green", "check")
    team = view.teams[move.guesser]
    return Offer(
        move,
        name_of(team.name),
        Role.ANSWER,
        str(move.guesser + 1),
        about,
        "cream",
        pawn=team.colour,
    )


def _verdict_news(view: View, verdict: Verdict) -> str:
    if verdict.guesser is not None and view.open_round:
        return tr("{name} says: {what} got it")
    return {
        Outcome.GUESSED: tr("{name} says: guessed"),
        Outcome.MISSED: tr("{name} says: missed"),
        Outcome.FOUL: tr("{name} says: foul"),
    }[verdict.outcome]


def undo_text(move: object) -> str:
    texts: dict[type, str] = {
        Draw: tr("Undo choice of stack"),
        Replace: tr("Undo new card"),
        Pick: tr("Undo choice of term"),
        Start: tr("Undo start"),
        Stop: tr("Undo stop"),
        Verdict: tr("Undo verdict"),
        Advance: tr("Undo end of turn"),
    }
    return texts.get(type(move), tr("Undo"))
