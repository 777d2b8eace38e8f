"""Writes a real database of today's format, for all later versions to open.

Run `python -m tests.store.make_format` once for each new format. Released files never change.
"""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from msgspec.structs import replace

from partybox.decks.pack import Kind, Pack, TermEntry, ThemeEntry
from partybox.games.labels import Level, Mode, Outcome
from partybox.games.pronto import moves as pronto
from partybox.games.teams import players
from partybox.match.prompts.prompt import NeverAgain
from partybox.party import stored_setups
from partybox.party.party import Party
from partybox.store.file import NAME
from partybox.store.guests import Child
from partybox.store.migrations.schema import MIGRATIONS
from tests.helpers import people
from tests.store.table import ACTIVITY, PRONTO, Table

FORMATS = Path(__file__).with_name("formats")
PACKS = (
    Pack("Family", Kind.TERMS, (TermEntry("Großer Zeh", Mode.DRAW, 3), TermEntry("Tea break"))),
    Pack("Zoo", Kind.THEMES, (ThemeEntry("Birds", Level.RED, "Fish"), ThemeEntry("Pets"))),
)
REMOVED = Pack("Office", Kind.TERMS, (TermEntry("Paper jam"),))


def _with_guests(table, setup):
    """Its players are guests with ids, as in the app."""
    named = stored_setups.named(table.store, setup.game, setup.teams, "en")
    return replace(setup, teams=named.teams)


def _play(table):
    table.start(_with_guests(table, ACTIVITY))
    table.begin_drawing()
    table.stroke()
    table.match.place(0, 48)
    table.end_turn(Outcome.GUESSED)

    table.start(_with_guests(table, PRONTO))
    table.play_to_the_end()

    table.start(_with_guests(table, PRONTO))
    for move in (pronto.Reveal(), pronto.TurnTimer(), pronto.SkipLetter()):
        table.match.play(move)
    table.match.play(next(m for m in table.match.view().moves if isinstance(m, pronto.StepTo)))
    table.wait(5)

    table.start(_with_guests(table, ACTIVITY))
    table.begin_drawing()
    table.stroke()
    table.end_turn()
    table.begin_drawing()
    table.stroke()
    table.match.sheet.clear()
    table.stroke()
    table.match.sheet.divide()
    table.match.play(NeverAgain())


def _host(table):
    party = Party(table.store, Random(1), lambda: "en")
    for name in players(ACTIVITY.teams):
        party.guests.arrive(name)
    party.follow(table.match, table.games.game_id)
    ben = party.guests.named("Ben").id
    party.guests.set_child(ben, Child(extra_sand=False))
    party.guests.set_language(ben, "de")
    party.guests.set_portrait(ben, table.match.sheet.drawing)
    party.guests.set_remote(ben, True)
    party.hat.throw_in("tuba", ben)
    party.link.keep("127.0.0.1", 7529, "key", {"token": ben}, "", {}, {})
    table.match.call_last_round()
    return party


def _delete(table, party):
    guests = party.guests
    table.store.packs.save(REMOVED)
    table.store.packs.remove(REMOVED.name)
    guests.merge(guests.arrive("Benny").id, guests.named("Ben").id)
    guests.set_portrait(eve := guests.arrive("Eve").id, table.match.sheet.drawing)
    guests.forget(eve)


def main():
    people.real_ids = True
    with tempfile.TemporaryDirectory() as folder:
        with closing(Table(Path(folder))) as table:
            _play(table)
            _delete(table, _host(table))
            table.store.put("set-up", ACTIVITY)
            for pack in PACKS:
                table.store.packs.save(pack)
        shutil.copy(Path(folder, NAME), FORMATS / f"{len(MIGRATIONS)}.sqlite")


if __name__ == "__main__":
    main()
