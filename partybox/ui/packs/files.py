"""The ways in and out: the system's file chooser, drops, the clipboard and exported files."""

import re
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QMimeData, QSaveFile, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from partybox.decks.pack import Pack, PackError
from partybox.decks.reading import Progress
from partybox.decks.writing import to_csv
from partybox.language import tr


def sources(data: QMimeData | None) -> list[Path | str]:
    """The files that were dropped or copied, or else the text. A link is neither."""
    if data is None:
        return []
    if data.hasUrls():
        return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
    return [data.text()] if data.text().strip() else []


def choose_to_import(parent: QWidget, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, tr("Import a pack"), chosen)
    lists = f"{tr('Lists and tables')} (*.txt *.csv *.tsv *.xlsx *.ods *.json)"
    dialog.setNameFilters([lists, f"{tr('All files')} (*)"])
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_to_export(parent: QWidget, name: str, chosen: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, tr("Export a pack"), chosen)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter("CSV (*.csv)")
    dialog.setDefaultSuffix("csv")
    dialog.selectFile(re.sub(r'[\\/:*?"<>|]', "-", name) + ".csv")
    dialog.open()


def export(pack: Pack, path: Path, progress: Progress) -> None:
    """A file that is already there is replaced whole or not at all."""
    progress(0.2)
    # Without the byte-order mark, Excel would garble every accent.
    data = to_csv(pack).encode("utf-8-sig")
    progress(0.9)
    file = QSaveFile(str(path))
    if not (file.open(QSaveFile.OpenModeFlag.WriteOnly) and file.write(data) and file.commit()):
        problem = tr("“{name}” cannot be written: {reason}.")
        raise PackError(problem.format(name=path.name, reason=file.errorString()))


def _dialog(parent: QWidget, title: str, chosen: Callable[[Path], object]) -> QFileDialog:
    folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.HomeLocation)
    dialog = QFileDialog(parent.window(), title, folder)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
