"""The host's actions on people and teams, before a game and during one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from partybox.language import Phrase, listed, tr
from partybox.match.match import AnyMatch
from partybox.match.prompts.prompt import Undo
from partybox.match.setups.forming import Forming
from partybox.match.setups.seating import SMALLEST_TEAM, TooFewPeople
from partybox.party.actions import guest, hare, phones, setup
from partybox.party.actions.action import Action, group, value
from partybox.party.evening import PartyError
from partybox.party.guests import name_is_taken
from partybox.party.party import Party
from partybox.people import name_of, names_of, new_placeholder

Change = Callable[[Forming], object]


def everyone(party: Party) -> Action:
    note = party.in_play.waiting if party.in_play else party.seats.remark()
    return group("people", tr("Players"), partial(_everyone, party), icon="people", note=note)


def someone(party: Party, person: str) -> Action:
    about = partial(_person, party, person)
    return group(f"person {person}", name_of(person), about, **_shown(party, person))


def end_now(match: AnyMatch) -> Action:
    return Action(
        "end now", tr("End now"), match.end_now, "flag", note=tr("Whoever is ahead wins.")
    )


def team_choices(party: Party, person: str) -> list[Action]:
    """Return the ways into another team that break up nobody's, for a guest to choose among."""
    forming = party.forming
    joins = [] if forming.left_alone(person) else list(_joins(party, person))
    open_ = [action for action in joins if not action.why_not]
    return [*open_, *_swaps(party, person)] if len(open_) < len(forming.teams) - 1 else open_


def _everyone(party: Party) -> Iterator[Action]:
    forming, match = party.forming, party.in_play
    for person in _players_and_guests(party):
        yield someone(party, person)
    for seat, team in enumerate(forming.teams):
        text = (
            team.name if forming.in_teams else tr("Pawn of {name}").format(name=name_of(team.name))
        )
        yield group(f"team {team.colour}", text, partial(_team, party, seat), pawn=team.colour)
    yield from hare.among_players(party)
    yield group("add", tr("Add a player"), partial(_newcomers, party), key="+")
    if match and match.waiting:
        yield Action("cancel", tr("Leave the teams as they are"), match.cancel_waiting, "undo")
    elif match and match.pawn_has_left:
        bring_back = partial(match.play, Undo())
        yield Action("bring back", tr("Bring the pawn back"), bring_back, key="Ctrl+Z")
    elif not match:
        yield from _before_a_game(party)
    yield from phones.about_all(party)


def _before_a_game(party: Party) -> Iterator[Action]:
    seats, forming, is_empty = party.seats, party.forming, not party.guests.here
    limits, people = forming.seating, len(forming.people)
    # A form is a number of teams, or minus the number of those who play alone.
    alone = sorted({*limits.alone, *limits.alone_with_hare})
    forms = {-people: tr("Everyone alone")} if people in alone or people < 2 else {}
    if is_empty:
        forms = {-count: tr("%n player(s)", "", count) for count in alone}
    if 1 in limits.with_hare.team_counts(SMALLEST_TEAM if is_empty else people):
        forms[1] = tr("All together")
    counts = limits.team_counts(limits.most_people if is_empty else people)
    forms |= {count: tr("%n team(s)", "", count) for count in counts}

    def take(form: int) -> None:
        (seats.play_in_teams if form > 0 else seats.play_alone)(abs(form))

    now = len(forming.teams) if forming.in_teams else -people
    too_few = "" if len(forms) > 1 else tr("Teams need at least four people.")
    yield value("form", tr("Teams"), forms, now, take)._replace(why_not=too_few)
    nobody = "" if len(party.guests.here) > 1 else tr("Add some names first.")
    yield Action("shuffle", tr("Shuffle"), seats.shuffle, "shuffle", why_not=nobody)
    if seats.last_time:
        yield Action("last time", tr("Same as last time"), seats.bring_back, "people")


def _newcomers(party: Party) -> Iterator[Action]:
    def arrive(typed: str) -> None:
        seated = set(forming.people)
        person = party.guests.arrive(typed).id
        if person in seated:
            raise name_is_taken(name_of(person))
        party.bring_in(person)

    forming = party.forming
    yield Action("name", tr("Name"), write=arrive)
    if party.in_play:
        # With a mouse alone there is no typing.
        yield _regroups(party, "nameless", tr("Someone without a name"), _add_nameless, icon="plus")
    yield from _outside_the_game(party, arrive)


def _seat_takers(party: Party, person: str) -> Iterator[Action]:
    def give(typed: str) -> None:
        taker = party.guests.arrive(typed)
        if taker.id in party.forming.people:
            raise PartyError(Phrase("{name} is playing right now.").format(name=taker.name))
        party.forming.swap_people(person, taker.id)

    yield Action("name", tr("Name"), write=give)
    yield from _outside_the_game(party, give)


def _outside_the_game(party: Party, choose: Callable[[str], object]) -> Iterator[Action]:
    playing = party.forming.people
    waiting = [one for one in party.guests.here if party.in_play and one.id not in playing]
    for known in (*waiting, *party.guests.earlier):
        yield Action(known.id, known.name, partial(choose, known.name), person=known.id)


def _team(party: Party, seat: int) -> Iterator[Action]:
    forming, match = party.forming, party.in_play
    team = forming.teams[seat]
    if match is None:
        if forming.in_teams:
            rename = partial(_do, party, Forming.name_team, seat)
            yield Action("name", tr("Team name"), write=rename, written=team.name)
        yield _regroups(party, "colour", tr("Change colour"), lambda f: f.next_colour(seat))
        if seat:
            earlier = tr("Play earlier")
            yield _regroups(party, "earlier", earlier, lambda f: f.move_team(seat, seat - 1))
        yield from setup.handicaps(party, seat)
        return
    if (on_board := match.next_seats[seat]) is not None:
        yield from (value(*place) for place in match.places(on_board))
        yield from setup.handicaps(party, on_board)
    if forming.in_teams:
        text = tr("All of {team} go home").format(team=team.name)
        yield _regroups(party, "home", text, lambda f: f.remove_team(seat), icon="home")


def _person(party: Party, person: str) -> Iterator[Action]:
    forming, match, name = party.forming, party.in_play, name_of(person)
    seat, known = forming.team_of(person), party.guests.find(person)
    if known and seat is None and not party.guests.is_here(known.id):
        yield Action("here", tr("Is here"), partial(party.guests.arrive, known.name), "plus")
        yield from guest.about(party, person)
        return
    if match and forming.in_teams:
        yield from _is_next(party, match, person)
    if seat is None:
        yield _regroups(party, "play", tr("Join the game"), lambda f: f.add_person(person))
    if moves := [*_joins(party, person), *_swaps(party, person), *_new_team(party, person)]:
        text = tr("Change teams") if forming.in_teams else tr("Change places")
        yield group("move", text, lambda: moves, icon="swap")
    if match and seat is not None:
        note = tr("Past turns stay with {name}.")
        takers = partial(_seat_takers, party, person)
        text = tr("Replace with…")
        yield group("give seat", text, takers, icon="people", note=note.format(name=name))
    if not match and seat is not None and known:
        text = tr("Sit out")
        yield _regroups(party, "sit out", text, lambda f: f.remove_person(person), icon="pause")
    home = tr("{name} goes home").format(name=name)
    if match and seat is not None:
        yield _leaving(party, person, "home", home, None)._replace(icon="home")
    elif known:
        yield Action("home", home, partial(party.guests.leave, known.id), "home")
    yield from guest.about(party, person)


def _is_next(party: Party, match: AnyMatch, person: str) -> Iterator[Action]:
    for seat, team in enumerate(match.teams):
        if person in team.members and team.members[match.up_next()[seat]] != person:
            text = tr("{name} is next").format(name=name_of(person))
            yield Action(
                "next", text, partial(match.put_next, seat, team.members.index(person)), "star"
            )


def _joins(party: Party, person: str) -> Iterator[Action]:
    forming = party.forming
    for seat, team in enumerate(forming.teams if forming.in_teams else ()):
        if person not in team.members:
            text = tr("Join {team}").format(team=team.name)
            join = _leaving(party, person, f"join {team.colour}", text, seat)
            members = listed(names_of(team.members))
            yield join._replace(pawn=team.colour, note=join.note or members)


def _swaps(party: Party, person: str) -> Iterator[Action]:
    forming = party.forming
    for other in _players_and_guests(party):
        if forming.team_of(other) != forming.team_of(person):
            text = tr("Swap with {name}").format(name=name_of(other))
            swap = partial(Forming.swap_people, one=person, other=other)
            action = _regroups(party, f"swap {other}", text, swap, **_shown(party, other))
            if not action.why_not:
                yield action


def _new_team(party: Party, person: str) -> Iterator[Action]:
    def partners() -> Iterator[Action]:
        for other in _players_and_guests(party):
            if other != person:
                pair = partial(Forming.add_team, people=(person, other))
                yield _regroups(party, other, name_of(other), pair, **_shown(party, other))

    forming = party.forming
    if party.in_play and forming.in_teams and len(forming.teams) < forming.limits.most_teams:
        note = tr("The new team starts level with the last pawn, and plays last.")
        yield group("new team", tr("Start a new team with…"), partners, note=note)


def _leaving(party: Party, person: str, name: str, text: str, to: int | None) -> Action:
    """They go to that team, or home. If a teammate needs a new team then, the host chooses it."""

    def change(joins: int | None) -> Change:
        if to is None:
            return lambda forming: forming.remove_person(person, joins)
        return lambda forming: forming.move_person(person, to, joins)

    forming, plain = party.forming, _regroups(party, name, text, change(None))
    alone, own = forming.left_alone(person), forming.team_of(person)
    if plain.why_not or own is None or not alone or len(forming.teams) <= SMALLEST_TEAM:
        return plain
    mate = name_of(alone)
    answers = [
        _regroups(
            party,
            f"join {team.colour}",
            tr("{name} joins {team}").format(name=mate, team=team.name),
            change(seat),
            pawn=team.colour,
        )
        for seat, team in enumerate(forming.teams)
        if seat != own and not forming.refusal(change(seat))
    ]
    if not answers:
        partner = tr("Someone from another team joins {name}").format(name=mate)
        answers = [plain._replace(name="partner", text=partner)]
    if to is None:
        too = tr("{name} leaves too").format(name=mate)
        answers.append(_regroups(party, "too", too, lambda f: f.remove_team(own), icon="home"))
    note = tr("{name} would be left alone").format(name=mate)
    return group(name, text, lambda: answers, note=note)


def _regroups(party: Party, name: str, text: str, change: Change, **rest: Any) -> Action:
    """Where too few would be left, it leads to what can be done instead."""
    refusal, match = party.forming.refusal(change), party.in_play
    if match and isinstance(refusal, TooFewPeople):
        ways_on = [*hare.instead(party, change), end_now(match)]
        return group(name, text, lambda: ways_on, note=str(refusal), **rest)
    do, teams = partial(_do, party, change), party.forming.teams
    return Action(name, text, do, why_not=str(refusal or ""), about=teams, **rest)


def _do(party: Party, change: Callable[..., object], *arguments: object) -> None:
    change(party.forming, *arguments)


def _add_nameless(forming: Forming) -> None:
    forming.add_person(new_placeholder(forming.people))


def _shown(party: Party, person: str) -> dict[str, Any]:
    forming = party.forming
    seat = forming.team_of(person)
    return {"person": person, "pawn": None if seat is None else forming.teams[seat].colour}


def _players_and_guests(party: Party) -> list[str]:
    return list(dict.fromkeys([*party.forming.people, *(one.id for one in party.guests.here)]))
