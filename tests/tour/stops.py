"""Walks through the app. Each yields a name wherever there is something to look at."""

from tests.tour import games, menus

TOURS = {
    "menus": menus.menus,
    "activity": games.activity,
    "three": games.three_players,
    "pronto": games.pronto,
    "long": games.long_names,
}
