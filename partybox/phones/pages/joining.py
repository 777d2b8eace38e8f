"""The first page: a guest types their name, or taps it."""

from collections.abc import Callable, Collection
from functools import partial

from partybox.language import Phrase, tr
from partybox.match.prompts.prompt import SHARED
from partybox.match.setups.names import clean, likeness
from partybox.party.evening import PartyError
from partybox.party.party import Party
from partybox.people import name_of
from partybox.phones.pages.form import Form
from partybox.phones.pages.page import Button, Page

_EARLIER_GUESTS = 12


def pawns(party: Party) -> dict[str, int]:
    """Return everyone who has a pawn now or is about to, with its colour."""
    match = party.match
    teams = (*match.next_teams, *match.teams) if match else party.seats.teams
    return {person: team.colour for team in teams for person in team.members}


def people(party: Party) -> list[str]:
    """Return those who can have a phone.

    In the lobby a placeholder cannot: it makes way for a guest.
    """
    playing = pawns(party) if party.match else ()
    return list(dict.fromkeys([*playing, *(guest.id for guest in party.guests.here)]))


def page(
    party: Party,
    form: Form,
    connected: Collection[str],
    sit: Callable[[str], None],
    arrive: Callable[[str], None],
) -> Page:
    """Return the first page. `sit` takes a seat that is there, and `arrive` brings a name in."""

    def join(typed: str) -> None:
        present = {likeness(name_of(person)): person for person in people(party)}
        person = present.get(likeness(clean(typed)))
        if person is None:
            return arrive(typed)
        if person not in seats:
            return sit(person)
        # It may be a second Ann, who should not take the first one's seat unawares.
        taken = Phrase("The name {name} is taken. Tap it if it is you, or add an initial.")
        if person in connected:
            taken = Phrase(
                "{name} has a phone already. Add an initial, or ask the host to disconnect it."
            )
        raise PartyError(taken.format(name=name_of(person)))

    def seat_button(seat: str, text: str, look: str, icon: str = "", detail: str = "") -> Button:
        pawn = colours.get(seat)
        if seat in connected:
            return Button(text, "", look, icon, pawn=pawn)
        detail = tr("Play on this phone again") if seat in seats else detail
        return form.button(text, partial(sit, seat), look, icon, detail=detail, pawn=pawn)

    seats, colours, is_open = party.phones.seats, pawns(party), party.guests.door_open
    # Not whoever is leaving the game with this turn.
    staying = {*party.forming.people, *(guest.id for guest in party.guests.here)}
    here = [person for person in people(party) if person in staying]
    here.sort(key=lambda person: (person in connected, person in seats))
    earlier = [guest for guest in party.guests.earlier[:_EARLIER_GUESTS] if is_open]
    explained = tr("Pass it round to those who have no phone")
    shared = partial(seat_button, SHARED, tr("Be the shared phone"), "violet", "phone", explained)
    note = tr("Type your name, or tap it if it is here.") if here or earlier else ""
    return Page(
        tr("Who are you?"),
        note if is_open else tr("Nobody new can join just now. Ask the host to let you in."),
        layout="list",
        field=form.field(tr("Your name"), tr("Join"), join) if is_open else None,
        choices=(
            *(seat_button(person, name_of(person), "cream") for person in here),
            *(form.button(guest.name, partial(arrive, guest.name)) for guest in earlier),
        ),
        extras=(shared(),) if party.has_shared_phone else (),
    )


def sent_away() -> Page:
    note = tr("If that was a mistake, the host can let it join again.")
    return Page(tr("The host has sent this phone away"), note, icon="home", may_sleep=True)
