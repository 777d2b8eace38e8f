#!/bin/sh
# Removes what install.sh added. Saved games, drawings and packs stay.
set -eu

if [ $# -ne 0 ]; then
    echo "uninstall.sh takes no arguments." >&2
    exit 1
fi
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
case ${XDG_DATA_HOME:-} in
    /*) data=$XDG_DATA_HOME ;;
    *) data=$HOME/.local/share ;;
esac
# An installed copy removes itself, wherever XDG_DATA_HOME points today.
case $here in
    */partybox-app) data=$(dirname "$here") ;;
esac
app=$data/partybox-app
link=$HOME/.local/bin/partybox

if [ ! -d "$app/share" ]; then
    printf 'partybox is not installed in %s\n' "$data"
    exit 0
fi

(cd "$app/share" && find . -type f) | while read -r file; do
    rm -f "$data/$file"
done
if [ -L "$link" ] && [ "$(readlink -f "$link")" = "$(readlink -f "$app/partybox")" ]; then
    rm "$link"
fi
rm -rf "$app"
touch -c "$data/icons/hicolor"

printf 'partybox is removed. Any games, drawings and packs are still in %s\n' "$data/partybox"
