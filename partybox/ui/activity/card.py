"""The card: its back, its six lines, or a QR code in place of the words."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from partybox.games.activity.cards import COLOURS, Colour, Term
from partybox.games.activity.moves import Pick
from partybox.games.activity.view import View
from partybox.language import tr
from partybox.match.activity.wording import also_counts, gloss, stack_mark
from partybox.match.prompts.wording import mode_name
from partybox.ui.activity.board import VALUE_COLOURS
from partybox.ui.activity.peek import Peek
from partybox.ui.kit.controls.guard import guard_of, settled
from partybox.ui.kit.layout.stage import box_of, in_units, painting
from partybox.ui.kit.paint import art, theme
from partybox.ui.kit.paint.emoji import draw_emoji
from partybox.ui.kit.paint.motion import Motion, Tween
from partybox.ui.kit.paint.qr import paint_card_code
from partybox.ui.kit.paint.text import LEFT, draw_text, reads_well

_SLIDE = 24  # A press that moves less than this is a peek, not a choice.
_BAR_LENGTHS = (0.42, 0.3, 0.5, 0.36, 0.46, 0.28)


class CardWidget(QWidget):
    """Shows Activity's card.

    It is handed terms only while they are up. With no `peek` it is only looked at.
    """

    def __init__(self, motion: Motion, peek: Peek | None) -> None:
        super().__init__()
        self.terms: Sequence[Term] = ()
        self.back_text = ""
        self._peek = peek
        self._value, self._mark = 3, ""
        self._choosing = self._qr = False
        self._pressed_at: QPointF | None = None
        self._pointed: Colour | None = None
        self._flip = 1.0
        self._tween = Tween(motion, self)
        self.setAccessibleName(tr("Card"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_card(self, view: View, terms: Sequence[Term], qr: bool) -> None:
        turning_up = terms and not self.terms
        self.terms, self._qr = terms, qr
        self._value, self._choosing = view.value or 3, view.colour is None
        self._mark = stack_mark(view, self._value)
        self.setAccessibleDescription(read_out(terms, self._choosing) if terms and not qr else "")
        if turning_up:
            self._tween.run(0.18, self._turn)
        elif not terms:
            self._tween.finish()
            self._pointed = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._peek and settled(self):
            if not guard_of(self).admits(self, event):
                return
            self._pressed_at = in_units(self, event.position())
            self._peek.press()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or not (self._choosing and self.terms) or self._qr:
            return
        at = in_units(self, event.position())
        if self._pointed or (at - self._pressed_at).manhattanLength() >= _SLIDE:
            lines = self._lines()
            self._pointed = next(
                (t.colour for t in self.terms if lines[t.colour].contains(at)), None
            )
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._peek is None:
            return
        pointed, self._pressed_at = self._pointed, None
        self._peek.release()
        if pointed and Pick(pointed) in self._peek.match.view().moves:
            self._peek.match.play(Pick(pointed))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = box_of(self)
        with painting(self) as painter:
            painter.translate(box.center())
            painter.scale(max(0.02, abs(2 * self._flip - 1)), 1)
            painter.translate(-box.center())
            if not self.terms or self._flip < 0.5:
                self._paint_back(painter, box)
            elif self._qr:
                face = art.slab(painter, box, 36, theme.CREAM, 10)
                paint_card_code(
                    painter, art.around(face.center(), 620), _as_text(self.terms, self._choosing)
                )
            else:
                self._paint_front(painter, box)

    def _turn(self, progress: float) -> None:
        self._flip = progress
        self.update()

    def _lines(self) -> dict[Colour, QRectF]:
        """All alike on start; otherwise the term in play has most of the card."""
        inner = box_of(self).adjusted(24, 22, -24, -32)
        shares = [1 if self._choosing or c != self.terms[0].colour else 6 for c in COLOURS]
        unit, top, lines = inner.height() / sum(shares), inner.top(), {}
        for colour, share in zip(COLOURS, shares, strict=True):
            lines[colour] = QRectF(inner.left(), top, inner.width(), share * unit)
            top += share * unit
        return lines

    def _paint_back(self, painter: QPainter, box: QRectF) -> None:
        colour = VALUE_COLOURS[self._value]
        ink = theme.legible_on(colour)
        face = art.slab(painter, box, 36, colour, 10)
        art.outline(painter, art.inset(face, 22), 20, art.pen(art.faded(ink, 150), 4))
        for column in range(10):
            for row in range(4):
                at = QPointF(face.left() + 96 + column * 110, 90 + row * 108)
                mode = COLOURS[(column + row) % 3 * 2].mode
                art.draw_icon(painter, art.around(at, 56), mode, colour.lighter(122))
        medal = art.around(QPointF(face.center().x(), 252), 310)
        art.fill_round(painter, art.inset(medal, -22), 177, colour)
        art.fill_round(painter, medal, 155, ink)
        draw_text(painter, art.inset(medal, 30, 0), self._mark, 230, colour, heavy=True)
        words = QRectF(60, 476, face.width() - 120, 120)
        draw_text(
            painter,
            words,
            self.back_text or tr("To peek, hold P or click and hold here"),
            54,
            ink,
            heavy=True,
        )

    def _paint_front(self, painter: QPainter, box: QRectF) -> None:
        art.slab(painter, box, 36, theme.CREAM, 10)
        terms = {term.colour: term for term in self.terms}
        for number, (colour, line) in enumerate(self._lines().items(), 1):
            line = art.inset(line, 0, 4)
            tint, term = theme.SPACES[colour], terms.get(colour)
            if colour == self._pointed:
                art.fill_round(painter, line, 16, tint.lighter(115))
                art.outline(painter, line, 16, art.pen(theme.INK, 4))
            chip = QRectF(line.left(), line.top(), 160, line.height())
            art.fill_round(painter, chip, 16, tint)
            words = line.adjusted(184, 0, -12, 0)
            if self._choosing:
                draw_text(
                    painter, chip.adjusted(8, 0, -90, 0), str(number), 48, theme.INK, heavy=True
                )
                chip.setLeft(chip.left() + 62)
            side = min(110, chip.height() * 0.7)
            art.draw_icon(painter, art.around(chip.center(), side), colour.mode, theme.INK)
            if term:
                _paint_term(painter, words, term, self._choosing)
            elif not self._choosing:
                length = words.width() * _BAR_LENGTHS[number - 1]
                bar = QRectF(words.left(), words.center().y() - 9, length, 18)
                art.fill_round(painter, bar, 9, theme.SAND)


def _paint_term(painter: QPainter, box: QRectF, term: Term, choosing: bool) -> None:
    size, meaning = 52 if choosing else 120, gloss(term, choosing)
    if term.red:
        tag = QRectF(box.right() - 220, box.top() + min(22, box.height() / 2 - 24), 220, 48)
        art.fill_round(painter, tag, 24, theme.RED)
        draw_text(painter, art.inset(tag, 10, 0), tr("Open Round"), 30, heavy=True)
        box = box.adjusted(0, 0, -232, 0)
    if term.picture:
        picture = QRectF(box.left(), box.top(), min(1.3 * box.height(), 380), box.height())
        draw_emoji(painter, art.inset(picture, 0, box.height() / 14), term.picture)
        box = box.adjusted(picture.width() + 16, 0, 0, 0)
    lines = [line for line in (meaning, also_counts(term)) if line]
    height = min(72 * len(lines), box.height() * 0.4)
    # Each of six terms has one line for this. Its alternatives may have to wait until it is picked.
    texts = ("\n".join(lines), " · ".join(lines))
    if small := next((t for t in texts if reads_well(t, box.width(), height)), meaning):
        below = QRectF(box.left(), box.bottom() - height, box.width(), height)
        draw_text(painter, below, small, max(27, size // 3), theme.QUIET, LEFT)
        box = box.adjusted(0, 0, 0, -height)
    draw_text(painter, box, term.text, size, theme.RED if term.red else theme.INK, LEFT, True)


def read_out(terms: Sequence[Term], numbered: bool) -> str:
    """Return the card's face for a screen reader, with the modes that its symbols stand for."""
    if not numbered:
        return _as_text(terms, False).replace("\n", "; ")
    lines = zip(_as_text(terms, True).splitlines(), terms, strict=False)
    return "; ".join(f"{line} ({mode_name(term.colour.mode)})" for line, term in lines)


def _as_text(terms: Sequence[Term], numbered: bool) -> str:
    if not numbered:
        term = terms[0]
        return "\n".join(filter(None, (term.text, term.meaning, also_counts(term), term.picture)))
    return "\n".join(
        f"{COLOURS.index(term.colour) + 1}. {term.text}"
        + (f" ({tr('Open Round')})" if term.red else "")
        for term in terms
    )
