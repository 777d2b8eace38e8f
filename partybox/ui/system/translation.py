"""Choosing the interface's language from the translations that are shipped."""

from datetime import datetime
from functools import cache

from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, QTranslator

from partybox import language
from partybox.assets import asset, languages
from partybox.language import tr

_CONTEXT = "partybox"


def install(wanted: str) -> str:
    """Switch to that language, or to the system's if there is no such one. Returns its code."""
    code = first_shipped(wanted)
    language.use(lookup(code))
    language.offer(lookup)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    _qts_own().load(f"qtbase_{code}", folder)
    return code


def first_shipped(*wishes: str) -> str:
    """Return the first of these codes that we have, or else the system's language."""
    system = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    shipped = languages()
    return next(code for code in (*wishes, *system, "en") if code in shipped)


@cache
def lookup(code: str) -> language.Lookup | None:
    """Return a language's translating function, or None for English.

    It needs neither an application nor a display.
    """
    translator = QTranslator()
    if not translator.load(str(asset("translations", f"{code}.qm"))):
        return None
    return lambda text, comment, n: translator.translate(_CONTEXT, text, comment, n)


@cache
def _qts_own() -> QTranslator:
    """For the words in Qt's file dialog."""
    translator = QTranslator()
    QCoreApplication.installTranslator(translator)
    return translator


def day_name(moment: datetime, code: str) -> str:
    day = QDate(moment.year, moment.month, moment.day)
    return QLocale(code).toString(day, tr("d MMMM yyyy", "date format"))
