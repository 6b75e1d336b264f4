#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. Ubuntu's own Node is too old for lab.
set -euo pipefail

apt-get update
apt-get install -y ca-certificates curl

release=https://nodejs.org/dist/latest-v24.x
cd "$(mktemp -d)"
curl -fsSL "$release/SHASUMS256.txt" | grep 'linux-x64\.tar\.gz$' > checksum
archive=$(awk '{ print $2 }' checksum)
curl -fsSLO "$release/$archive"
sha256sum --check checksum
tar -xzf "$archive" -C /usr/local --strip-components 1

# Python's first start saves a snapshot. Made now, it is in the image for every submission.
echo 'x = 1' > first.py
node /autograder/source/lab/dist/lab.js grade first.py --exercise mobs > /dev/null
