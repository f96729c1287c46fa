#!/bin/sh
app="$(dirname -- "$0")/app"

# Keeps the window open, if there is a terminal to press a key in.
fail() {
  if [ -t 0 ]; then
    printf '\nAppuyez sur Entrée pour fermer. / Press Return to close. '
    read -r _
  fi
  exit "$1"
}

if [ ! -f "$app/dist/cli/main.js" ]; then
  cat >&2 <<'TEXT'
Il faut d’abord extraire le zip, par un double-clic.
Ouvrez ensuite La Roulette dans le dossier extrait, à côté du dossier app.

Extract the zip first, with a double-click.
Then open La Roulette in the extracted folder, beside the app folder.
TEXT
  fail 1
fi

# With no terminal, the server takes this process's place, so that signals reach it.
[ -t 0 ] || exec "$app/node" --disable-warning=ExperimentalWarning "$app/dist/cli/main.js" serve "$@"
"$app/node" --disable-warning=ExperimentalWarning "$app/dist/cli/main.js" serve "$@" || fail $?
