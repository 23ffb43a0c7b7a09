#!/bin/sh
# Installs what `make browsers` drives, on Debian. Does nothing where it is all on the PATH.
set -eu

has() { command -v "$1" >/dev/null; }

packages=""
has firefox-esr || has firefox || packages="$packages firefox-esr"
has WebKitWebDriver || packages="$packages webkit2gtk-driver"
has xvfb-run || packages="$packages xvfb xauth"
if [ -n "$packages" ]; then
  sudo=sudo
  [ "$(id -u)" != 0 ] || sudo=""
  $sudo apt-get update
  # shellcheck disable=SC2086 # One argument for each package.
  $sudo apt-get install --yes $packages
fi

# Debian has no geckodriver.
if ! has geckodriver && [ ! -x build/geckodriver/bin/geckodriver ]; then
  if ! has micromamba; then
    echo "Put geckodriver on the PATH, or install micromamba so that it can be fetched." >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/build/geckodriver" -c conda-forge geckodriver
fi
