"""Walks through the app. Each yields a name wherever there is something to look at."""

from tests.tour import games, menus, packs

TOURS = {
    "menus": menus.menus,
    "activity": games.activity,
    "three": games.three_players,
    "pronto": games.pronto,
    "packs": packs.packs,
    "long": games.long_names,
}
