"""The connected phones: seats them, passes on what they ask for, and keeps their pages true.

All of it runs on the match's thread.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cache, partial

from msgspec.structs import replace

from partybox import language
from partybox.drawing import Drawing
from partybox.games.teams import players
from partybox.language import tr
from partybox.match.clock import REST_S, Clock
from partybox.match.prompts.prompt import SHARED
from partybox.party.party import Party, Stage
from partybox.people import name_of
from partybox.phones.keepsakes import Keepsakes
from partybox.phones.network.messages import Edit, Hello, Ink, Message, Peek, Tap, Write
from partybox.phones.pages import joining
from partybox.phones.pages.game_pages import GamePages
from partybox.phones.pages.guest_pages import GuestPages, Outline, outline
from partybox.phones.pages.page import Page, Seated
from partybox.phones.pages.remote import Remote
from partybox.phones.pages.words import first_spoken, words
from partybox.phones.phone import Phone, Send
from partybox.refusal import Refusal
from partybox.signals import Signal
from partybox.store.gallery import Entry
from partybox.store.store import Store, StoreError


class Presence(Enum):
    FREE = auto()
    CONNECTED = auto()
    AWAY = auto()


class Hub:
    """Takes the phones' messages, and sends each phone its page whenever the party changes."""

    def __init__(self, party: Party, store: Store, clock: Clock) -> None:
        self.announced: Signal[[str]] = Signal()  # Who has taken a seat, for the room to see.
        self.changed: Signal[[]] = Signal()  # `presence` or `seats` is different now.
        self.presence: dict[str, Presence] = {}
        self.seats = party.phones.seats
        self._stored = self.seats.stored()
        self._party, self._store, self._clock = party, store, clock
        self._phones: dict[Send, Phone] = {}
        self._latest: dict[str, Phone] = {}  # By token, whether still connected or not.
        self._pages: GamePages | None = None
        self._peeking: set[str] = set()
        self._browser_languages: dict[str, str] = {}  # By seat.
        self._evening_id = party.evening_id
        self._actor: Phone | None = None
        self._busy = self._stale = False
        self.keepsakes = Keepsakes(party)
        self._outline = cache(self._read_outline)
        party.changed.connect(self.refresh)
        self.refresh()

    @property
    def pawns(self) -> dict[str, int]:
        return joining.pawns(self._party)

    def close(self) -> None:
        self._party.changed.disconnect(self.refresh)
        for phone in self._phones.values():
            phone.drop_pen()
        self.keepsakes.close()
        self._drop_match()
        self.seats.clear()
        language.want(())

    def receive(self, send: Send, message: Message | None, at_s: float) -> None:
        """Handle a phone's message. None says that the connection has closed."""
        phone = self._phones.get(send)
        if isinstance(message, Ink | Edit):
            if phone and phone.pen:
                phone.pen.use(message)
            return
        with self._changing(phone):
            match message:
                case Hello(token) if phone is None:
                    self._phones[send] = self._actor = Phone(
                        send, token, first_spoken(message.languages)
                    )
                    if self._party.phones.come_back(token):
                        news = tr("{name} is back on their first phone.")
                        self._announce_seat(token, news)
                    self._take_over(self._actor)
                    self.refresh()
                case None if phone:
                    self._phones.pop(send).drop_pen()
                    self.refresh()
                case Tap(ticket) if phone and ticket in phone.form.taps:
                    self._attempt(phone, phone.form.taps[ticket])
                case Write(ticket, text) if phone and ticket in phone.form.texts:
                    self._attempt(phone, partial(phone.form.texts[ticket], text))
                case Tap(ticket) if phone and ticket and self._pages:
                    seat = self._playing_seat(phone)
                    phone.refusal = ""
                    if seat is not None and (holder := self._pages.tap(seat, ticket, at_s)):
                        news = tr("{name} has the shared phone.")
                        self.announced.emit(news.format(name=name_of(holder)))
                        self.refresh()
                case Peek(ticket) if phone and self._pages:
                    phone.peeking_at = ticket
                    # No refresh: a room of opponents who turn the card would hold up the ink.
                    moved = self._follow_peeks(self._pages)
                    for shown in self._phones.values():
                        if self._seat(shown) in moved and not self._stale:
                            self._show(shown)

    def free(self, seat: str) -> None:
        self.seats.free(seat)
        self.refresh()

    def free_all(self) -> None:
        self.seats.clear()
        self.refresh()

    def refresh(self) -> None:
        with self._changing(self._actor):
            self._stale = True

    @contextmanager
    def _changing(self, actor: Phone | None) -> Iterator[None]:
        """However much changes within it, pages are built once, at its end."""
        if self._busy:
            yield
            return
        self._busy, self._actor = True, actor
        try:
            yield
            while self._stale:
                self._stale = False
                self._show_all()
        finally:
            self._busy, self._actor = False, None

    def _take_over(self, phone: Phone) -> None:
        """Lost Wi-Fi leaves the earlier connection open a while, with a finger on the card."""
        self._latest = {t: last for t, last in self._latest.items() if self.seats.of(t) is not None}
        if (earlier := self._latest.get(phone.token)) and earlier.token == phone.token:
            phone.take_over(earlier)

    def _attempt(self, phone: Phone, deed: Callable[[], object]) -> None:
        phone.refusal = ""
        try:
            deed()
        except Refusal as refusal:
            with language.speaking(self._language_of(phone)):
                phone.refusal = str(refusal)
        self.refresh()

    def _show_all(self) -> None:
        self.keepsakes.forget_offer()
        self._follow_match()
        self._follow_presence()
        if self._pages and not self._stale:
            self._pages.follow(self._language)
            self._follow_peeks(self._pages)
            self._follow_names(self._pages)
        if self._stale:
            return  # The match has changed in answer.
        for phone in self._phones.values():
            phone.form.follow(self._call(phone))
            self._show(phone)

    def _call(self, phone: Phone) -> Hashable:
        """Name what is asked of this phone now, which comes before the hat and the portrait."""
        stage, seat = self._party.stage, self._playing_seat(phone)
        if stage == Stage.PLAYING and self._pages and seat is not None:
            return self._pages.call(seat)
        return stage if stage == Stage.VOTING else None

    def _follow_match(self) -> None:
        match = self._party.match
        if match is not (self._pages.match if self._pages else None):
            self._drop_match()
            if match:
                self._pages = GamePages(match, self._party.game_id)
                match.changed.connect(self.refresh)
                # Even those who only guess at first are to see that the game has begun.
                for phone in self._phones.values():
                    if self._playing_seat(phone) is not None:
                        phone.form.interrupt()

    def _drop_match(self) -> None:
        if pages := self._pages:
            self._pages = None
            pages.match.changed.disconnect(self.refresh)
            while self._peeking:
                pages.match.hold_card(self._peeking.pop(), False)

    def _follow_presence(self) -> None:
        if self._evening_id != self._party.evening_id:
            self._evening_id = self._party.evening_id
            self.seats.clear()
        people = [*joining.people(self._party), *[SHARED] * self._party.has_shared_phone]
        self.seats.keep({*people, *self.pawns})
        self._follow_cards()
        self._follow_remotes()
        self._browser_languages |= {
            seat: phone.language for phone in self._phones.values() if (seat := self._seat(phone))
        }
        language.want({self._language(seat) for seat in self.seats.by_token.values()})
        connected = self._connected()
        presence = dict.fromkeys(people, Presence.FREE)
        for seat in self.seats.by_token.values():
            presence[seat] = Presence.CONNECTED if seat in connected else Presence.AWAY
        if (presence, self.seats.stored()) != (self.presence, self._stored):
            self.presence, self._stored = presence, self.seats.stored()
            self.changed.emit()

    def _follow_cards(self) -> None:
        """Tell the match which cards each seat has come too late for."""
        if match := self._party.match:
            seats = self.seats
            seats.follow(self._party.game_id, match.cards_dealt)
            match.dealt_before = {seats.by_token[t]: n for t, n in seats.dealt_before.items()}

    def _follow_remotes(self) -> None:
        """The remote is given to a phone, so it does not wait in an empty seat for the next."""
        guests = self._party.guests
        for guest in guests.here:
            if guests.is_remote(guest.id) and guest.id in self.seats:
                self.seats.trust(guest.id)
            elif guests.is_remote(guest.id):
                guests.set_remote(guest.id, False)

    def _follow_names(self, pages: GamePages) -> None:
        """A name is used once a game has begun with it, or has come to its turn or to an end."""
        match = pages.match
        for token, seat in self.seats.by_token.items():
            since = self.seats.known[token].unused_in
            plays = since is not None and seat in players(match.teams)
            if plays and (since != self._party.game_id or pages.is_up(seat) or match.is_over):
                self.seats.note(token, unused_in=None)
                self._stale = True

    def _follow_peeks(self, pages: GamePages) -> set[str]:
        """Tell the match whose finger is on the card. Returns the seats for which that is news."""
        peeking = set()
        for phone in self._phones.values():
            seat = self._playing_seat(phone)
            if seat is None or phone.peeking_at != pages.card_ticket(seat):
                phone.peeking_at = ""  # After a pause the card stays down until it is held anew.
            elif phone.peeking_at:
                peeking.add(seat)
        moved, self._peeking = peeking ^ self._peeking, peeking
        for seat in moved:
            pages.hold_card(seat, seat in peeking, self._language)
        return moved

    def _seat(self, phone: Phone) -> str | None:
        return self.seats.of(phone.token)

    def _playing_seat(self, phone: Phone) -> str | None:
        seat = self._seat(phone)
        if not self._pages:
            return None
        return seat if seat in (SHARED, *players(self._pages.match.teams)) else None

    def _connected(self) -> set[str]:
        return {seat for phone in self._phones.values() if (seat := self._seat(phone)) is not None}

    def _language(self, seat: str) -> str:
        """The shared phone goes round, so it speaks the party's language."""
        guest = self._store.guests.find(seat) if seat else None
        return (guest and guest.language) or self._browser_languages.get(seat, "")

    def _language_of(self, phone: Phone) -> str:
        seat = self._seat(phone)
        return phone.language if seat is None else self._language(seat)

    def _sit(self, phone: Phone, seat: str) -> None:
        if seat in self._connected():
            return  # Its own phone has come back this very moment.
        news = tr("A phone has joined as {name}.") if seat else tr("The shared phone has joined.")
        if seat in self.seats:
            news = tr("Another phone is now playing as {name}.")
        self._seated(phone, self._party.phones.sit(phone.token, seat), news)

    def _bring_name(self, phone: Phone, typed: str) -> None:
        token = self._party.phones.knock(phone.token, typed, self._party.game_id)
        self._seated(phone, token, tr("A phone has joined as {name}."))

    def _seated(self, phone: Phone, token: str, news: str) -> None:
        phone.token = token
        phone.tell(Seated(token))
        if seat := self._seat(phone):
            self._party.bring_in(seat)
        self._announce_seat(token, news)

    def _announce_seat(self, token: str, news: str) -> None:
        name = name_of(self.seats.by_token[token]) or tr("Shared phone")
        self.announced.emit(news.format(name=name))

    def _show(self, phone: Phone) -> None:
        with language.speaking(self._language_of(phone)):
            phone.tell_if_new(words())
            page = self._with_keepsake(phone, self._page(phone))
        own = phone is self._actor
        page = replace(page, calls=phone.form.calls, back=phone.form.way_back)
        page = replace(page, news=phone.refusal or page.news, rest_s=0.0 if own else page.rest_s)
        phone.tell_if_new(page)
        if page.pad:
            sheet = phone.form.sheet or (self._pages and self._pages.match.sheet)
            assert sheet
            phone.paper = self._seat(phone), page.pad.ticket, sheet
        phone.hold_pen(self._seat(phone))
        self._latest[phone.token] = phone

    def _with_keepsake(self, phone: Phone, page: Page) -> Page:
        stage = self._party.stage
        offered = self._seat(phone) is not None and not phone.form.subpage and stage != Stage.VOTING
        return replace(
            page,
            keepsake=self.keepsakes.offer() if offered else (),
            may_sleep=stage in (Stage.FINALE, Stage.CROWNED),
            crowned=stage == Stage.CROWNED,
        )

    def _page(self, phone: Phone) -> Page:
        party, form, seat = self._party, phone.form, self._seat(phone)
        form.begin()
        if seat is None:
            form.open(None)
            form.seat = None
            if party.phones.is_sent_away(phone.token):
                return joining.sent_away()
            ways = partial(self._sit, phone), partial(self._bring_name, phone)
            page = joining.page(party, form, self._connected(), *ways)
            return replace(page, rest_s=REST_S)
        playing = party.stage in (Stage.PLAYING, Stage.FINALE) and self._playing_seat(phone) == seat
        game = self._pages.page(seat) if self._pages and playing else None
        pages = GuestPages(party, form, seat, self._clock, self._outline, self.announced.emit)
        page = pages.page(game, Remote(party, form), partial(party.phones.leave, phone.token))
        if seat == SHARED and game and self._pages and (holder := self._pages.holder()):
            title = tr("Shared: {name}").format(name=name_of(holder))
            return replace(page, seat=title, pawn=self.pawns.get(holder))
        return replace(page, seat=name_of(seat) or tr("Shared phone"), pawn=self.pawns.get(seat))

    def _read_outline(self, entry: Entry) -> Outline:
        try:
            return outline(self._store.gallery.drawing(entry.id))
        except StoreError:
            return outline(Drawing())
