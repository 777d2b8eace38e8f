"""What makes a folder look like an app: icons, and on Linux a menu entry and an installer."""

import shutil
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from partybox.assets import asset

_LINUX = Path(__file__).resolve().parent.parent / "linux"
_DRAWING = asset("art", "partybox.svg")
_SIDES_PX = (16, 24, 32, 48, 64, 128, 256, 512)


def render_icon(path: Path, side_px: int) -> None:
    """In the format that the path's suffix names."""
    image = QImage(side_px, side_px, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(_DRAWING)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"{path} could not be written")


def add_linux_files(folder: Path) -> None:
    """`share` is laid out as the user's data folder is."""
    for script in ("install.sh", "uninstall.sh"):
        shutil.copyfile(_LINUX / script, folder / script)
        (folder / script).chmod(0o755)
    shutil.copyfile(_LINUX / "README.txt", folder / "README.txt")
    icons = folder / "share" / "icons" / "hicolor"
    for side_px in _SIDES_PX:
        render_icon(icons / f"{side_px}x{side_px}" / "apps" / "partybox.png", side_px)
    for source, place in (
        (_DRAWING, icons / "scalable" / "apps"),
        (_LINUX / "partybox.desktop", folder / "share" / "applications"),
        (_LINUX / "local.partybox.partybox.metainfo.xml", folder / "share" / "metainfo"),
    ):
        place.mkdir(parents=True)
        shutil.copyfile(source, place / source.name)
