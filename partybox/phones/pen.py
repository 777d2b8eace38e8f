"""One phone's hand on the sheet."""

from collections.abc import Callable

from partybox.drawing import PEN_SIZES, Sheet, Stroke, point_width
from partybox.phones import messages
from partybox.phones.messages import Dot, Edit, Ink
from partybox.phones.page import Nib, Pad, Paper

_NIBS = tuple(
    Nib(
        plain=point_width(size, False),
        lightest=point_width(size, False, pressure=0),
        heaviest=point_width(size, False, pressure=1),
        eraser=point_width(size, True),
    )
    for size in PEN_SIZES
)
_EDITS = {"undo": Sheet.undo, "redo": Sheet.redo, "clear": Sheet.clear, "divide": Sheet.divide}


def pad(ticket: str, sheet: Sheet) -> Pad:
    return Pad(ticket, sheet.is_open(), _NIBS, messages.MESSAGE_POINTS, messages.STROKE_POINTS)


class Pen:
    """The phone paints its own ink at once, and is shown the sheet after any other change."""

    def __init__(self, ticket: str, sheet: Sheet, show: Callable[[Paper], None]) -> None:
        self.ticket = ticket
        self._sheet, self._show = sheet, show
        self._stroke = 0
        self._down = False  # Whether the stroke in progress on the sheet is this pen's.
        self._points_left = 0
        self._lifting = False
        sheet.changed.connect(self._changed)
        self._show_paper()

    def use(self, message: Ink | Edit) -> None:
        if message.ticket != self.ticket:
            return
        if isinstance(message, Edit):
            _EDITS[message.action](self._sheet)
            return
        points = message.points
        if message.stroke > self._stroke and points:
            self._begin(message.stroke, points[0], message.erasing)
            points = points[1:]
        if message.stroke == self._stroke:
            for point in points:
                self._extend(point)
            if message.lifted:
                self._lift()

    def put_away(self) -> None:
        self._lift()
        self._sheet.changed.disconnect(self._changed)

    def _begin(self, stroke: int, point: Dot, erasing: bool) -> None:
        self._sheet.end()
        self._stroke = stroke
        room = min(messages.STROKE_POINTS, self._room())
        if room > 0 and self._sheet.is_open():
            self._sheet.begin(*point, erasing)
            self._down, self._points_left = True, room - 1
        else:
            self._show_paper()

    def _extend(self, point: Dot) -> None:
        if self._down and self._points_left:
            self._points_left -= 1
            self._sheet.extend(*point)
        elif self._down:
            self._sheet.end()

    def _lift(self) -> None:
        if self._down:
            self._lifting = True
            self._sheet.end()
            self._lifting = False

    def _room(self) -> int:
        """How many more points the sheet takes. Cleared strokes count: an undo brings them back."""
        strokes = [mark for mark in self._sheet.drawing.marks if isinstance(mark, Stroke)]
        if len(strokes) >= messages.SHEET_STROKES:
            return 0
        return messages.SHEET_POINTS - sum(len(stroke.points) for stroke in strokes)

    def _changed(self) -> None:
        self._down = self._down and self._sheet.stroke_in_progress is not None
        if not self._lifting:
            self._show_paper()

    def _show_paper(self) -> None:
        drawing = self._sheet.drawing
        strokes = [
            (stroke.erasing, [(p.x, p.y, p.width) for p in stroke.points])
            for stroke in drawing.visible_strokes()
        ]
        finished = self._stroke - 1 if self._down else self._stroke
        self._show(Paper(strokes, drawing.divided, finished, self._room() <= 0))
