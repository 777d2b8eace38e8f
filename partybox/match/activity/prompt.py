"""A turn of Activity, as each viewer is told it."""

from collections.abc import Iterator
from typing import NamedTuple

from partybox.games.activity.cards import COLOURS
from partybox.games.activity.moves import Advance, Replace
from partybox.games.activity.state import Verdict
from partybox.games.activity.track import FINISH
from partybox.games.activity.view import PhaseName, View
from partybox.games.labels import Mode
from partybox.language import native_name, tr
from partybox.match.activity import moments, wording
from partybox.match.activity.offers import STACK_LOOKS, offer, undo_text
from partybox.match.activity.options import Options
from partybox.match.prompts.prompt import (
    TABLE,
    CardFace,
    Countdown,
    Line,
    NeverAgain,
    Offer,
    Privacy,
    Prompt,
    Restart,
    Role,
    Speech,
    Standing,
    Undo,
    Viewer,
)
from partybox.match.prompts.wording import from_pack
from partybox.people import name_of

_BEFORE_THE_SAND = (PhaseName.STACK, PhaseName.CARD)
_TOLD = (PhaseName.MOVE, PhaseName.WON)


class Situation(NamedTuple):
    """What the match knows beyond the rules' view."""

    serial: int  # Of the card in hand.
    now_s: float
    running: bool
    looking: bool  # This viewer holds the card.
    eyes_open: bool  # The card has been peeked at on the big screen, and is down again.
    on_sheet: bool
    retired: bool
    paused: bool
    judged: int | None  # If this viewer gave this turn's verdict on a phone, which step it was.
    stuck: bool  # For want of a seat that was taken in time, no phone can go on with this card.
    depth: int  # How many moves can be undone.
    undoable: object
    notice: str
    privacy: Privacy
    late: bool  # This viewer's seat was taken after the card was dealt.
    on_phone: bool  # The performer has a phone that shows the card.
    moved_from: tuple[int, ...]
    last_round: bool
    options: Options


def prompt(view: View, viewer: Viewer, now: Situation) -> Prompt:
    performing, colour = view.phase == PhaseName.PERFORM, view.colour
    # Only the performer is told to pick and to read.
    onlooker = view.phase in _BEFORE_THE_SAND and viewer not in (TABLE, view.performer)
    no_card = now.late and view.phase == PhaseName.CARD
    note = _table_note(view, now) if viewer is TABLE else _note(view, viewer, now)
    if now.late and not view.result and (viewer == view.performer or not _guesses(view, viewer)):
        note = tr("This card was dealt before you joined. You get the next one.")
        if viewer == view.performer and view.phase in (PhaseName.CARD, PhaseName.PERFORM):
            note = tr("This card was dealt before you joined. Read it at the computer.")
    return Prompt(
        view.phase,
        wording.performance(view) if onlooker or no_card else _headline(view, viewer, now),
        f"{_origin(view)} {note}".strip(),
        hint=_hint(view, now),
        banner=_banner(view, viewer, now),
        warning=viewer is TABLE and _peeks(view, now),
        icon=colour.mode if performing and colour else "",
        tile=f"space-{colour}" if performing else "violet",
        card=_card(view, now),
        speech=_speech(view, now) if viewer is TABLE else None,
        countdown=_countdown(view, now),
        sheet=now.serial if performing and now.on_sheet and viewer == view.performer else None,
        standings=tuple(_standings(view)),
        offers=tuple(_offers(view, viewer, now)),
        subject=wording.performance(view),
        holder=view.performer if viewer == view.performer and view.phase not in _TOLD else "",
        moment=moments.moment(view, now.serial, now.moved_from),
        yours=viewer == view.performer and view.phase != PhaseName.WON,
    )


def _headline(view: View, viewer: Viewer, now: Situation) -> str:
    if viewer is TABLE and view.phase == PhaseName.CARD and now.eyes_open:
        line = tr("Ready, {name}? Start the sand.") if view.colour else tr("{name}, pick your term")
        return line.format(name=name_of(view.performer))
    return wording.headline(view)


def _guesses(view: View, viewer: Viewer) -> bool:
    return view.open_round or viewer in view.teams[view.team].members


def _offers(view: View, viewer: Viewer, now: Situation) -> Iterator[Offer]:
    card = (view.turn, view.performer, now.serial, view.colour)
    about = (card, view.phase)
    if viewer is TABLE and now.on_sheet and view.phase == PhaseName.PERFORM and not now.paused:
        yield Offer(Undo(), tr("Undo stroke"), Role.UNDO, "Ctrl+Z", card, instant=True)
    elif viewer is TABLE and now.undoable:
        text, likely = undo_text(now.undoable), isinstance(now.undoable, Verdict | Advance)
        yield Offer(Undo(), text, Role.UNDO, "Ctrl+Z", (about, now.depth), likely=likely)
    elif now.judged is not None and not (now.paused or now.late):
        text, news = tr("Take it back"), tr("{name} took the verdict back.")
        yield Offer(Undo(), text, Role.UNDO, "", (about, now.judged), icon="undo", news=news)
    if viewer is TABLE and now.paused and view.value:
        yield Offer(Restart(), tr("Start this turn again"), Role.CORRECTION, about=about)
    elif now.stuck and viewer == view.performer and not now.paused:
        yield Offer(Restart(), tr("Start this turn again"), Role.NEXT, about=about, look="gold")
    between = view.phase in (PhaseName.CARD, PhaseName.MOVE)
    if between and view.colour and Replace() in view.moves and not now.retired:
        news = tr("{name} took this term out for good.")
        if view.phase == PhaseName.CARD:
            news = tr("{name} replaced the card.")
        yield Offer(NeverAgain(), tr("Never again"), Role.CORRECTION, "Del", about, news=news)
    # The performer moves the pawn. Others do so only for a performer without a phone.
    owned = viewer not in (TABLE, view.performer) and view.performer in now.privacy.phones
    for move in view.moves:
        if isinstance(move, Verdict) and view.phase != PhaseName.MOVE:
            yield offer(view, move, card)  # The same offer before and after the sand stops.
        elif not (owned and isinstance(move, Advance)):
            yield offer(view, move, about)


def _card(view: View, now: Situation) -> CardFace | None:
    """Guessers sit close, so a secret leaves the app only while its card is held."""
    if not view.terms or view.value is None:
        return None
    choosing, look = view.colour is None, STACK_LOOKS[view.value]
    lines = tuple(
        Line(
            term.text,
            f"space-{term.colour}",
            term.colour.mode,
            COLOURS.index(term.colour) + 1 if choosing else None,
            tr("Open Round") if term.red and choosing else "",
            wording.gloss(term, choosing),
            term.picture,
            wording.also_counts(term),
        )
        for term in view.terms
    )
    if view.phase == PhaseName.MOVE:
        return CardFace(tr("The term was"), look, lines)
    secret = (now.serial, view.performer, view.phase)
    return CardFace(
        wording.stack_mark(view, view.value), look, lines if now.looking else (), secret
    )


def _countdown(view: View, now: Situation) -> Countdown | None:
    if (sand := view.sand) is None:
        return None
    lead_in_s = max(0.0, sand.started_s - now.now_s)
    return Countdown(lead_in_s, sand.left_s(now.now_s), sand.duration_s, now.running)


def _standings(view: View) -> Iterator[Standing]:
    for index, (team, at) in enumerate(zip(view.teams, view.positions, strict=True)):
        short, place = str(at), tr("Space {number}").format(number=at) if at else tr("Start")
        if at >= FINISH:
            # How far beyond decides between two pawns that came home together.
            short, place = tr("Finish"), tr("Finish") + (f" +{at - FINISH}" if at > FINISH else "")
        yield Standing(team, at, short, place, index == view.team)


def _peeks(view: View, now: Situation) -> bool:
    """Whether the card is being read on the big screen, where people must look away."""
    ways = now.privacy
    elsewhere = now.eyes_open or now.on_phone
    return not (ways.second_screen or ways.qr) and (now.looking or not elsewhere)


def _banner(view: View, viewer: Viewer, now: Situation) -> str:
    if viewer is not TABLE:
        return tr("Open Round") if view.open_round and not view.three_players else ""
    if _peeks(view, now):
        return wording.look_away(view)
    if now.privacy.second_screen:
        text, along = tr("{name}, your card is on the other screen."), tr("Opponents, read along.")
    elif now.privacy.qr:
        text = tr("{name}, scan the card with a phone's camera.")
        along = tr("Opponents, scan it and read along.")
    elif now.eyes_open:
        text, along = tr("Eyes open, everyone!"), ""
    else:
        text, along = tr("{name}, read your card on the phone."), tr("Opponents, read along.")
    text = text.format(name=name_of(view.performer))
    if view.open_round:
        return f"{tr('Open Round')}! {text}"
    return f"{text} {along}".strip() if view.colour and not view.together else text


def _speech(view: View, now: Situation) -> Speech | None:
    """For those who cannot see the screen, because they have been told not to."""
    if now.paused or view.phase in _TOLD:
        return None
    if view.phase == PhaseName.STACK:
        last_round = tr("Last round!") if now.last_round else ""
        return Speech(f"{last_round} {wording.performance(view)}".strip(), view.turn)
    if now.looking or (view.phase == PhaseName.CARD and not now.eyes_open):
        return Speech(_banner(view, TABLE, now), now.serial)
    looked_away = now.eyes_open or _peeks(view, now)
    private = now.privacy.second_screen or now.privacy.qr
    return Speech(tr("Eyes open, everyone!"), now.serial) if looked_away and not private else None


def _origin(view: View) -> str:
    if view.phase == PhaseName.MOVE and view.terms and (author := view.terms[0].author):
        return tr("{name} threw this one in the hat.").format(name=name_of(author))
    if view.phase == PhaseName.MOVE and view.terms and (pack := view.terms[0].pack):
        return from_pack(pack)
    if view.language and view.phase in (PhaseName.CARD, PhaseName.PERFORM):
        return tr("Language of this card: {language}.").format(language=native_name(view.language))
    return ""


def _table_note(view: View, now: Situation) -> str:
    if view.result:
        return wording.bump_caption(view, view.result)
    if view.phase == PhaseName.VERDICT:
        return wording.precision(now.options.exact)
    if view.phase == PhaseName.PERFORM and not now.running and not now.paused:
        return tr("The timer stops while {name} looks at the card.").format(
            name=name_of(view.performer)
        )
    if view.phase == PhaseName.PERFORM and view.colour:
        rules = " ".join(wording.mode_rules(Mode.DRAW)) if now.on_sheet else ""
        everyone = tr("Open Round: everyone guesses!") if view.open_round else ""
        return f"{everyone} {rules}".strip()
    if view.phase != PhaseName.CARD:
        return ""
    if isinstance(now.undoable, Replace | NeverAgain):
        return now.notice or tr("Here is a new card, with the full time.")
    return now.notice or (wording.stakes(view) if view.open_round else "")


def _note(view: View, viewer: str, now: Situation) -> str:
    if view.result:
        return wording.bump_caption(view, view.result)
    if view.phase == PhaseName.VERDICT:
        judging = any(isinstance(move, Verdict) for move in view.moves)
        return wording.precision(now.options.exact) if judging else wording.who_judges(view)
    if view.phase == PhaseName.STACK:
        return ""
    if viewer == view.performer:
        if view.colour is None:
            return tr("Hold the card to read it, then tap your term's number.")
        return " ".join(wording.mode_rules(view.colour.mode))
    if view.terms:
        return tr("Read along, but don't tell. You decide if they got it.")
    if view.open_round:
        return wording.stakes_for(view, viewer)
    if viewer in view.teams[view.team].members:
        guessing = view.phase == PhaseName.PERFORM
        return tr("Guess out loud!") if guessing else tr("Get ready to guess.")
    return ""


def _hint(view: View, now: Situation) -> str:
    if view.phase == PhaseName.STACK:
        return tr("Click a stack, or press 3, 4 or 5. A harder card moves you further.")
    if view.phase == PhaseName.CARD and view.colour is None:
        return tr(
            "At the start, any of the six terms will do. Read them, and pick one by its number."
        )
    if view.phase == PhaseName.CARD and _peeks(view, now):
        return tr("A chime tells the others when to look again. Then start the sand.")
    if view.phase == PhaseName.CARD:
        if now.eyes_open and not (view.open_round or view.together):
            return tr("Opponents who have not seen the term may hold the card to read it.")
        return tr("Start the sand when you are ready.")
    if view.phase == PhaseName.PERFORM:
        return tr("Give the verdict as soon as the term is guessed. The timer stops at a click.")
    if view.together:
        return tr("The Hare is up next. If the verdict was wrong, undo it.")
    return tr("The next team is up. If the verdict was wrong, undo it.")
