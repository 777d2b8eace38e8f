"""The guest list: who is known, who is here, and what is known about each."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress

from msgspec.structs import replace

from partybox.drawing import Drawing, Stroke
from partybox.games.teams import players
from partybox.language import Phrase
from partybox.match.needs import Needs
from partybox.match.setups import names
from partybox.party.evening import PartyError, Tonight
from partybox.people import current_id, name_of, with_ids
from partybox.signals import Signal
from partybox.store.deleted import Item
from partybox.store.guests import Child, Guest
from partybox.store.store import Store

__all__ = ["Child", "Guest", "GuestList"]

MOST_HERE = 24
MOST_KNOWN = 500
MOST_PORTRAIT_POINTS = 6000


def known_as(store: Store, name: str) -> Guest | None:
    """Return the guest whose name reads the same."""
    if guest := store.guests.named(name):
        return guest
    wanted = names.likeness(name)
    return next((g for g in store.guests.all() if names.likeness(g.name) == wanted), None)


def name_is_taken(name: str) -> PartyError:
    return PartyError(Phrase("The name {name} is taken. Add an initial.").format(name=name))


class GuestList:
    """Keeps who is known and who is here.

    Methods take a guest's id. Whatever cannot be done raises a Refusal and changes nothing.
    """

    def __init__(self, store: Store, tonight: Tonight, playing: Callable[[], Collection[str]]):
        self.came_or_went: Signal[[]] = Signal()
        self.merged: Signal[[str, str]] = Signal()  # The second id has taken the first's place.
        self.portraits_changed: Signal[[]] = Signal()
        self.redrawn: Signal[[str]] = Signal()  # That guest has another portrait.
        self.names_changed: Signal[[]] = Signal()
        self._store, self._tonight, self._playing = store, tonight, playing

    @property
    def here(self) -> list[Guest]:
        """Return the guests who are here, in the order of arrival."""
        return list(filter(None, map(self._store.guests.get, self._tonight.now.here)))

    @property
    def earlier(self) -> list[Guest]:
        """Return the guests who are known but not here. Whoever came last is first."""
        return [guest for guest in self._store.guests.all() if not self.is_here(guest.id)]

    @property
    def door_open(self) -> bool:
        return self._tonight.now.door_open

    def is_known(self, person: str) -> bool:
        return self._store.guests.get(person) is not None

    def is_here(self, guest_id: str) -> bool:
        return guest_id in self._tonight.now.here

    def is_remote(self, guest_id: str) -> bool:
        return guest_id in self._tonight.now.remotes

    def get(self, guest_id: str) -> Guest:
        if guest := self._store.guests.get(guest_id):
            return guest
        raise PartyError(Phrase("That guest is not on the list any more."))

    def named(self, name: str) -> Guest | None:
        return known_as(self._store, name)

    def find(self, person: str) -> Guest | None:
        """Return the guest behind a player. A placeholder, or one who is forgotten, has none."""
        return self._store.guests.find(person)

    def needs(self, person: str) -> Needs:
        guest = self.find(person)
        if not (guest and (child := guest.child)):
            return Needs(language=guest.language if guest else "")
        parts = child.junior_deck, child.green_themes, child.extra_sand, child.adult_keeper
        return Needs(*parts, guest.language)

    def portrait(self, guest_id: str) -> Drawing | None:
        return self._store.guests.portrait(guest_id)

    def knock(self, typed: str) -> Guest:
        """Let in a guest who asks for it, as `arrive` does. A closed door stops a newcomer."""
        known = self.named(names.clean(typed))
        if not self.door_open and not (known and self.is_here(known.id)):
            raise PartyError(Phrase("Nobody new can join just now. Ask the host to let you in."))
        return self.arrive(typed)

    def arrive(self, typed: str) -> Guest:
        """Let in the guest of that name, who may be here already.

        An unknown name makes a new guest.
        """
        name = names.clean(typed)
        known = self._store.guests.named(typed) or self.named(name)
        if known and self.is_here(known.id):
            return known
        if len(self.here) >= MOST_HERE:
            message = Phrase("The party is full: {limit} guests at most.")
            raise PartyError(message.format(limit=MOST_HERE))
        book = self._store.guests
        if not known and len(book.all()) >= MOST_KNOWN:
            message = Phrase("The list is full: {limit} guests at most. The host can delete some.")
            raise PartyError(message.format(limit=MOST_KNOWN))
        guest = known or book.new(name)
        self._let_in([guest])
        return self.get(guest.id)

    def add(self, typed: str) -> None:
        """Let in one more guest. A name that is here already is somebody else's."""
        here = {guest.id for guest in self.here}
        if (guest := self.arrive(typed)).id in here:
            raise name_is_taken(guest.name)

    def admit(self, people: Iterable[str]) -> None:
        """Let in the guests among those who sit in a game already. No limit turns them away."""
        guests = {guest.id: guest for guest in map(self.find, people) if guest}
        self._let_in([guest for guest in guests.values() if not self.is_here(guest.id)])

    def leave(self, guest_id: str) -> None:
        """Let a guest go home.

        They stay known, and keep their points. A game that they sit in is not changed.
        """

        def others(ids: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(other for other in ids if other != guest_id)

        now = self._tonight.now
        with self._tonight.changing():
            self._tonight.change(
                here=others(now.here),
                watching=others(now.watching),
                remotes=others(now.remotes),
                votes=tuple(vote for vote in now.votes if vote[0] != guest_id),
            )
            self.came_or_went.emit()

    def set_door(self, is_open: bool) -> None:
        self._tonight.change(door_open=is_open)

    def set_remote(self, guest_id: str, is_remote: bool) -> None:
        others = tuple(other for other in self._tonight.now.remotes if other != guest_id)
        wanted = is_remote and self.is_here(guest_id)
        self._tonight.change(remotes=(*others, guest_id) if wanted else others)

    def hand_remote_to(self, guest_id: str) -> None:
        """Give the remote to that guest, and take it from all others."""
        self._tonight.change(remotes=(guest_id,))

    def set_child(self, guest_id: str, child: Child | None) -> None:
        with self._tonight.changing():
            self._store.guests.save(replace(self.get(guest_id), child=child))

    def set_language(self, guest_id: str, code: str) -> None:
        with self._tonight.changing():
            self._store.guests.save(replace(self.get(guest_id), language=code))

    def set_portrait(self, guest_id: str, drawing: Drawing | None) -> Item | None:
        """Give a guest that portrait, and return the one that this deletes.

        None or a blank sheet gives a ready-made face.
        """
        strokes: list[Stroke] = drawing.visible_strokes() if drawing else []
        if sum(len(stroke.points) for stroke in strokes) > MOST_PORTRAIT_POINTS:
            raise PartyError(Phrase("That portrait has too many lines. Draw a simpler one."))
        kept = Drawing(tuple(strokes))
        with self._tonight.changing():
            book = self._store.guests
            earlier = book.set_portrait(self.get(guest_id).id, None if kept.is_blank else kept)
            self.redrawn.emit(guest_id)
            self.portraits_changed.emit()
        return earlier

    def bring_back_portrait(self, item: Item) -> None:
        with self._tonight.changing():
            self._store.guests.bring_back_portrait(item)
            self.redrawn.emit(item.subject)
            self.portraits_changed.emit()

    def rename(self, guest_id: str, typed: str) -> Guest:
        """Give the same person another name, which shows in all their games and drawings."""
        old, name = self.get(guest_id), names.clean(typed)
        taken = {names.likeness(name_of(other)) for other in self._playing() if other != guest_id}
        if self.named(name) not in (None, old) or names.likeness(name) in taken:
            raise name_is_taken(name)
        guest = replace(old, name=name)
        if guest != old:
            with self._tonight.changing():
                self._store.guests.save(guest)
                self._announce_names()
        return guest

    def merge(self, twin_id: str, into_id: str) -> Item:
        """Make one guest of two, with the second's name and the games of both."""
        twin, into = self.get(twin_id), self.get(into_id)
        saved = [players(game.teams) for game in self._store.saves.unfinished() if not game.ended]
        games = [set(map(current_id, game)) for game in (self._playing(), *saved)]
        if twin is into or any({twin_id, into_id} <= game for game in games):
            raise PartyError(Phrase("These two are both in an unfinished game. End it first."))
        self._refuse_in_play(twin)
        takes_over = self.is_here(twin_id) and not self.is_here(into_id)
        notes = self._notes(twin) | {"took_over": into_id if takes_over else ""}
        with self._tonight.changing():
            item = self._store.guests.merge(twin, into, notes)
            if takes_over:
                self._hand_over(twin_id, into_id)
            else:
                if self.is_remote(twin_id):
                    self.set_remote(into_id, True)
                self.merged.emit(twin_id, into_id)
                self.leave(twin_id)
            self._announce_names()
        return item

    def forget(self, guest_id: str) -> Item:
        """Move name, portrait and record to Recently deleted. Old games show a nameless guest."""
        self._refuse_in_play(guest := self.get(guest_id))
        notes = self._notes(guest)
        with self._tonight.changing():
            self.leave(guest_id)
            item = self._store.guests.forget(guest, notes)
            self._announce_names()
        return item

    def strike_out(self, guest_id: str) -> None:
        """Forget a name that has nothing to it, and so is not worth keeping to bring back."""
        self._refuse_in_play(self.get(guest_id))
        with self._tonight.changing():
            self.leave(guest_id)
            self._store.guests.strike_out(guest_id)
            self._announce_names()

    def bring_back(self, item: Item) -> str:
        """Undo `forget` or `merge`, and return the guest's name.

        If they were here tonight, they are here again.
        """
        with self._tonight.changing():
            guest, notes = self._store.guests.bring_back(item)
            if notes["evening"] == self._tonight.now.id:
                into_id = notes.get("took_over", "")
                if self.is_here(into_id) and into_id not in self._playing():
                    self._hand_over(into_id, guest.id)
                with suppress(PartyError):  # The party may be full by now.
                    self.arrive(guest.name)
            self._announce_names()
        return guest.name

    def _let_in(self, guests: list[Guest]) -> None:
        if guests:
            now_s = self._store.saves.now()
            self._store.guests.save(*(replace(guest, seen_s=now_s) for guest in guests))
            with self._tonight.changing():
                self._tonight.change(here=(*self._tonight.now.here, *(g.id for g in guests)))
                self.came_or_went.emit()

    def _notes(self, guest: Guest) -> dict[str, str]:
        return {"evening": self._tonight.now.id if self.is_here(guest.id) else ""}

    def _refuse_in_play(self, guest: Guest) -> None:
        if guest.id in self._playing():
            raise PartyError(Phrase("{name} is playing right now.").format(name=guest.name))

    def _hand_over(self, old: str, new: str) -> None:
        """Someone who is not here takes another's place in the teams, the vote and on the phone."""
        now = self._tonight.now
        self._tonight.now = replace(with_ids(now, {old: new}), last_time=now.last_time)
        self.merged.emit(old, new)
        self.came_or_went.emit()

    def _announce_names(self) -> None:
        self.portraits_changed.emit()  # A ready-made face follows from the name.
        self.names_changed.emit()
