"""What every game's screen shares: it renders the table's prompt."""

import math
from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from partybox.games.teams import IllegalMove
from partybox.language import tr
from partybox.match.clock import REST_S
from partybox.match.match import AnyMatch
from partybox.match.prompts import spoken
from partybox.match.prompts.moment import Moment
from partybox.match.prompts.prompt import TABLE, Offer, Role
from partybox.ui.game import bar
from partybox.ui.game.controls import Control, ControlScreen
from partybox.ui.game.join_code import join_code
from partybox.ui.game.moments.scene import Scene
from partybox.ui.game.moments.theatre import Theatre
from partybox.ui.kit.controls.guard import guard_of, settled
from partybox.ui.kit.controls.label import Label
from partybox.ui.kit.controls.sand_timer import SandTimer
from partybox.ui.kit.keyboard.command import Command, command_with_key
from partybox.ui.kit.keyboard.focus import ARROWS
from partybox.ui.kit.keyboard.keys import key_cap, key_name
from partybox.ui.kit.layout.stage import Box, discard
from partybox.ui.kit.paint import theme
from partybox.ui.kit.paint.text import text_width
from partybox.ui.kit.screens.media import Media
from partybox.ui.kit.screens.screen import REMOTE_KEYS

# These keys both turn the timer and call Stop, or continue and pause, so they are never urgent.
_ALWAYS_WAIT = ("Enter", "PgDown", "Pause")
_HINTED_ROUNDS = 2
_BULB = 60  # The room that a hint's icon takes.


class GameScreen(ControlScreen):
    """The screen of a game in progress.

    A game adds its board to this, and says where its answers stand.
    """

    follows_remote = True
    refreshed = Signal()

    def __init__(self, match: AnyMatch, media: Media) -> None:
        super().__init__()
        self.match, self.media = match, media
        self.manual_page = match.setup.game
        self.prompt = match.prompt()
        self._phase: object = None
        self._arrowed_to: QWidget | None = None
        self._enter_waits_s = -math.inf

    def build(self) -> None:
        super().build()
        self.caption = self.place(Label("", 32), (60, 100, 1800, 46))
        self._code: tuple[str, QWidget | None] = "", None
        self.build_board()
        self.theatre = Theatre(self, self.media)
        self.refresh()

    def refresh(self) -> None:
        """Show the match's prompt. The screen changes in no other way."""
        self.prompt = prompt = self.match.prompt()
        # Whoever is at the keys has not seen coming what a phone or the clock has done.
        keys = self._key_meanings() if self.match.news.by is not TABLE else {}
        self.headline.setText(prompt.headline)
        self.headline.restyle(theme.BY_NAME[prompt.tone or "cream"])
        self._show_join_code()
        self.show_board()
        self._show_caption()
        self._place_words()
        self.show_controls([self._pause(), *self.game_controls()])
        self.show_focus()
        if keys:
            now = self._key_meanings()
            guard_of(self).rest(key for key, meaning in keys.items() if now.get(key) != meaning)
        self.theatre.follow(prompt.moment, (self.match.turn, prompt.phase), self._stage)
        self.tell()
        self.refreshed.emit()

    def sentences(self) -> list[str]:
        prompt = self.prompt
        if self.match.paused or self.match.is_over:
            return []
        return [
            prompt.headline,
            spoken.letters(prompt),
            spoken.card(prompt),
            *self.board_sentences(),
            self.caption.text(),
            spoken.keys(prompt, key_cap),
            spoken.standings(prompt),
        ]

    # What a game overrides.

    def board_sentences(self) -> list[str]:
        """Return what the screen shows beyond the table's prompt, for a screen reader."""
        return []

    def hint(self) -> str:
        return self.prompt.hint

    def build_board(self) -> None:
        pass

    def show_board(self) -> None:
        self.enter_phase((self.match.turn, self.prompt.phase))

    def game_controls(self) -> list[Control]:
        return [self.control_for(offer) for offer in self.prompt.offers]

    def control_for(self, offer: Offer) -> Control:
        """Return an offer's control.

        Each role has its place. A game moves those that stand on its board.
        """
        # Stop is made once, but letters and steps back are meant again and again.
        again = offer.instant and offer.role != Role.STOP
        return Control(
            offer.key,
            offer.text,
            partial(self.play, offer.move, timed=offer.role == Role.STOP),
            theme.BY_NAME[offer.look],
            offer.icon,
            offer.pawn,
            self.box_for(offer),
            urgent=offer.instant,
            name=offer.move,
            meaning=(offer.move, None if again else offer.about),
        )

    def box_for(self, offer: Offer) -> Box | None:
        """Return the place that the offer's role has. What is rare has only its key here."""
        if offer.role == Role.CORRECTION or (offer.role == Role.UNDO and not offer.likely):
            return None
        peers = [other for other in self.prompt.offers if other.role == offer.role]
        if offer.role in (Role.ANSWER, Role.AID):
            return bar.share(bar.FREE, len(peers))[peers.index(offer)]
        return {Role.NEXT: bar.NEXT, Role.STOP: bar.STOP, Role.UNDO: bar.UNDO}[offer.role]

    def also_on_enter(self) -> str:
        """Return the key of the obvious next step, where that is not Enter."""
        return ""

    def scene_for(self, moment: Moment) -> Scene | None:
        """Return a moment's scene, if it has one.

        The screen already shows the state that the moment belongs to.
        """
        return None

    def arrival(self) -> Scene | None:
        """Return the scene of the winning move, with which the finale opens."""
        return None

    def private_card(self) -> QWidget | None:
        """Return a widget for the second screen, if the game has a secret to show there."""
        return None

    def show_private_card(self, card: QWidget) -> bool:
        """Bring that widget up to date, and say whether it is wanted now."""
        return False

    def show_paused_sand(self, timer: SandTimer) -> None:
        pass

    # What it builds on.

    def play(self, move: Hashable, timed: bool = False) -> None:
        with suppress(IllegalMove):  # The clock has moved on since the button was made.
            self.match.play(move, TABLE, guard_of(self).pressed_s if timed else None)

    def click(self, move: Hashable) -> None:
        """Play a move for a part of the board, which has no guard of its own."""
        if settled(self):
            self.play(move)

    def enter_phase(self, phase: object) -> bool:
        """Note the phase, and return whether it is a new one."""
        new, self._phase = phase != self._phase, phase
        if new and self.isVisible():
            guard_of(self).hold()
            self.window().setFocus()
            self._arrowed_to, self._enter_waits_s = None, -math.inf
        return new

    def key_pressed(self, event: QKeyEvent) -> None:
        super().key_pressed(event)
        if key_name(event) in ARROWS:
            self._arrowed_to, self._enter_waits_s = self.focused_button(), -math.inf

    def admits(self, key: str, command: Command) -> bool:
        if key == "Enter" and guard_of(self).clock() < self._enter_waits_s:
            return False
        return super().admits(key, command) and (settled(self) or key not in _ALWAYS_WAIT)

    def command_for(self, key: str) -> Command | None:
        """Return what that key does now.

        Game keys win over a focused button, but Enter presses one that an arrow has led to.
        """
        own = command_with_key(self.commands(), key)
        if key == "Enter":
            focused = self.focused_button()
            if focused and (own is None or focused is self._arrowed_to):
                return focused.command
            key = self.also_on_enter()
        return own or super().command_for(key)

    def first_focus(self) -> QWidget | None:
        answers = (c for c in self.controls if c.box and c.box not in (bar.PAUSE, bar.UNDO))
        first = self.control("Enter") or next(answers, None)
        return self.button_of(first) if first else None

    def show_focus(self) -> bool:
        """Put the focus on the next step.

        If that is an answer, it waits out an Enter that was meant for the step before.
        """
        if shown := super().show_focus():
            self._arrowed_to, control = self.focused_button(), self.focused_control()
            if control and control.key != "Enter" and not control.release:
                self._enter_waits_s = guard_of(self).clock() + REST_S
        return shown

    def _stage(self, moment: Moment) -> Scene | None:
        return None if self.match.paused else self.scene_for(moment)

    def _key_meanings(self) -> dict[str, Hashable]:
        """A key that an instant control holds is never made to rest."""
        found = {c.key: c for c in self.controls if c.key and (c.key == "Ctrl+Z" or not c.urgent)}
        found |= {key: c for key in ("Enter", *REMOTE_KEYS) if (c := self.control_under(key))}
        return {key: control.meaning or control.key for key, control in found.items()}

    def _show_caption(self) -> None:
        """The hint fills in for news and note in the first rounds."""
        said = "  ·  ".join(filter(None, (self.prompt.news, self.prompt.note)))
        early = self.match.turn // len(self.match.teams) < _HINTED_ROUNDS
        hinting = early and not said and self.media.preferences.settings.hints
        self.caption.restyle(theme.MUTED if hinting else theme.GOLD, "bulb" if hinting else "")
        self.caption.setText(self.hint() if hinting else said)

    def _show_join_code(self) -> None:
        """Not beside a card's code, which a camera would confuse with it."""
        privacy, (shown, code) = self.match.privacy, self._code
        link = "" if privacy.qr else privacy.join_link
        if link != shown:
            if code:
                discard(code)
            self._code = link, self.place(join_code(link), (1508, 8, 136, 136)) if link else None

    def _place_words(self) -> None:
        """A caption too long to read in one line takes a second from the headline."""
        headline_width, width = (1430, 1430) if self._code[0] else (1580, 1800)
        long = text_width(self.caption.text(), theme.SMALLEST_TEXT) > width - _BULB
        # No wider than its words need, as new words repaint all of the board that is behind it.
        needed = min(headline_width, round(text_width(self.headline.text(), 60, heavy=True)) + 30)
        boxes = (60, 22, needed, 78), (60, 100, width, 46)
        if long:
            boxes = (60, 8, needed, 64), (60, 70, headline_width, 78)
        for label, box in zip((self.headline, self.caption), boxes, strict=True):
            self.place(label, box)

    def _pause(self) -> Control:
        pause = Control("Esc", tr("Pause"), self.match.pause, also=("Pause",), urgent=True)
        return pause._replace(box=bar.PAUSE, size=28)
