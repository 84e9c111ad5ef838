#!/bin/sh
# Puts Spielkiste into the applications menu, for as long as this folder stays where it is.
# A desktop entry needs absolute paths, which are known only now.
here=$(cd "$(dirname "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/spielkiste.desktop"
  printf 'Exec="%s/spielkiste"\nIcon=%s/spielkiste.png\n' "$here" "$here"
} > "$menu/spielkiste.desktop"
