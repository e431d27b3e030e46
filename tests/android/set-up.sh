#!/usr/bin/env bash
# Unpacks Android's API 23 stubs and its real org.json into a folder. Debian 11 is the last release that has the stubs.
set -euo pipefail
mkdir -p "$1" && cd "$1" && mkdir -p lists/partial cache none
mirror=$(apt-get indextargets --format '$(REPO_URI)' | grep -v security | sed -n 1p)
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror:-http://deb.debian.org/debian} bullseye main" > sources.list
apt=(apt-get -qq -o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts="$PWD/none"
     -o Dir::State::Lists="$PWD/lists" -o Dir::Cache="$PWD/cache" -o APT::Sandbox::User=root)
"${apt[@]}" update
"${apt[@]}" download libandroid-23-java libandroid-json-org-java
for package in *.deb; do dpkg-deb -x "$package" .; done
