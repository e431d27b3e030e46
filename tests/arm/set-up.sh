#!/usr/bin/env bash
# Unpacks qemu, Debian 12's arm64 Python and the aarch64 wheels into a folder. Usage: set-up.sh FOLDER PYTHON
set -euo pipefail
python=$(realpath -s "$2")
project=$(realpath "$(dirname "$0")/../../pyproject.toml")
mkdir -p "$1" && cd "$1" && mkdir -p lists/partial cache/archives/partial && touch status
apt=(apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::State::status="$PWD/status" -o Dir::Cache="$PWD/cache"
     -o APT::Sandbox::User=root -o Debug::NoLocking=1)
"${apt[@]}" update
"${apt[@]}" download qemu-user-static
dpkg-deb -x qemu-user-static*.deb qemu
apt+=(-o APT::Architecture=arm64 -o APT::Architectures=arm64)
"${apt[@]}" update
"${apt[@]}" install -y --download-only --no-install-recommends python3.11 libstdc++6
for package in cache/archives/*.deb; do dpkg-deb -x "$package" sysroot; done
"$python" -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["project"]["dependencies"], sep="\n")' < "$project" > requirements.txt
"$python" -m pip install --quiet --no-warn-conflicts --upgrade --target site --python-version 3.11 --implementation cp --only-binary=:all: \
    --platform manylinux_2_28_aarch64 --platform manylinux_2_27_aarch64 --platform manylinux2014_aarch64 \
    pip pytest -r requirements.txt
