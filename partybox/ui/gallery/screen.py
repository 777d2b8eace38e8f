"""The wall of drawings, newest first, a page at a time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from partybox.characters import elided
from partybox.drawing import HEIGHT, WIDTH, Drawing
from partybox.language import tr
from partybox.people import name_of
from partybox.store.gallery import Entry, Gallery
from partybox.ui.gallery.contents import ContentsScreen
from partybox.ui.gallery.sheet import OUTCOME_BADGES, credit, load, unreadable
from partybox.ui.gallery.viewer import ViewerScreen
from partybox.ui.kit.controls.button import Button
from partybox.ui.kit.controls.label import Label
from partybox.ui.kit.controls.pager import Pager
from partybox.ui.kit.layout.layouts import column, grid, row, snug
from partybox.ui.kit.layout.stage import show_if
from partybox.ui.kit.pad.pace import Pace
from partybox.ui.kit.pad.thumbnail import Thumbnail
from partybox.ui.kit.paint import art, theme
from partybox.ui.kit.paint.text import LEFT, RIGHT, draw_text
from partybox.ui.kit.screens import places
from partybox.ui.kit.screens.empty import empty_state
from partybox.ui.kit.screens.media import Media
from partybox.ui.kit.screens.screen import Screen
from partybox.ui.system.translation import day_name

_COLUMNS = 4
_PER_PAGE = 8
_PAGES_WITHOUT_CONTENTS = 3


def gallery_screen(gallery: Gallery, media: Media, game_id: str | None) -> Screen:
    """Return the wall of all drawings, or the slideshow of one game's."""
    if game_id is None:
        return WallScreen(gallery, media)
    drawn = gallery.page(0, gallery.count(game_id), game_id)[::-1]
    return ViewerScreen(gallery, media, drawn, playing=True)


class WallScreen(Screen):
    def __init__(self, gallery: Gallery, media: Media) -> None:
        super().__init__()
        self._gallery, self._media = gallery, media
        self._pager = Pager(_PER_PAGE, self.refresh)
        self._pace = Pace(self)

    def build(self) -> None:
        self._where = Label("", 34, theme.MUTED, RIGHT)
        self._contents = Button(tr("Go to a day"), self._open_contents, key="G", icon="book")
        self.add_title(
            tr("Gallery"), 500, beside=row(self._where, snug(self._contents, 74), gap=30)
        )
        self._wall = self.arrange(column())
        self._slideshow = Button(
            tr("Slideshow"), self._play_evening, key="Space", colour=theme.GOLD
        )
        self._poster = Button(tr("Save the poster"), lambda: self.go(places.Poster(self._shown[0])))
        self.add_bar([self.back_button(), self._poster], [*self._pager.buttons(), self._slideshow])
        self.refresh()

    def refresh(self) -> None:
        gallery = self._gallery
        total = gallery.count()
        self._pager.count(total)
        first = self._pager.first
        entries = self._shown = gallery.page(first, _PER_PAGE)
        show_if(row(self._where, self._poster, self._slideshow), bool(entries))
        show_if(self._contents, total > _PAGES_WITHOUT_CONTENTS * _PER_PAGE)
        if not entries:
            hint = tr("Play Activity, and every drawing made on the screen will hang here.")
            self.fill(self._wall, empty_state("picture", tr("The walls are still bare"), hint))
            return
        where = tr("{day} · {first}–{last} of {total}").format(
            day=day_name(entries[0].made, self._media.preferences.language),
            first=first + 1,
            last=first + len(entries),
            total=total,
        )
        self._where.setText(where)
        thumbnails = (_Thumbnail(gallery, e, self._pace, partial(self._open, e)) for e in entries)
        self.fill(self._wall, grid(thumbnails, _COLUMNS, 398, gap=20))

    def returned(self) -> None:
        self.refresh()

    def _open(self, entry: Entry) -> None:
        entries = self._gallery.page(0, self._gallery.count())
        self.go(ViewerScreen(self._gallery, self._media, entries, entry.id))

    def _open_contents(self) -> None:
        language = self._media.preferences.language
        self.go(ContentsScreen(self._gallery, _PER_PAGE, language, self._pager.open_at))

    def _play_evening(self) -> None:
        evening = self._gallery.evening(self._shown[0].id)
        self.go(ViewerScreen(self._gallery, self._media, evening, playing=True))


class _Thumbnail(Button):
    def __init__(
        self, gallery: Gallery, entry: Entry, pace: Pace, act: Callable[[], object]
    ) -> None:
        super().__init__(entry.term, act)
        self.setAccessibleDescription(credit(entry))
        self._gallery, self._entry = gallery, entry
        self._picture = Thumbnail(pace, self._load)
        self._is_damaged = False
        pace.refilled.connect(self._fill_in)

    def _fill_in(self) -> None:
        """Those that wait their turn are not painted again."""
        if self.isVisible() and self._picture.go_on():
            self.update()

    def _load(self) -> Drawing:
        drawing = load(self._gallery, self._entry)
        self._is_damaged = drawing is None
        return drawing or Drawing()

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        width = face.width() - 28
        sheet = QRectF(14, face.top() + 14, width, width * HEIGHT / WIDTH)
        self._picture.paint(painter, sheet)
        if self._is_damaged:
            draw_text(painter, art.inset(sheet, 25), unreadable(), 30, theme.INK)
        art.outline(painter, sheet, 0, art.pen(theme.CREAM, 4))
        term = QRectF(20, sheet.bottom() + 8, width - 12, 92)
        draw_text(painter, term, elided(self.caption, 64), 42, ink, LEFT, True)
        artist = QRectF(20, term.bottom(), width - 80, 40)
        draw_text(painter, artist, elided(name_of(self._entry.artist), 20), 30, theme.GOLD, LEFT)
        icon, colour = OUTCOME_BADGES[self._entry.outcome]
        badge = art.around(QPointF(face.right() - 44, artist.center().y()), 40)
        art.fill_round(painter, badge, 20, colour)
        art.outline(painter, badge, 20, art.pen(theme.CREAM, 2))
        art.draw_icon(painter, art.inset(badge, 8), icon, theme.CREAM)
