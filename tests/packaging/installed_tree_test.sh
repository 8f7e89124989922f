#!/usr/bin/env bash
# An installed tree scores, and can speak TLS, with its own libraries:  installed_tree_test.sh BUILD ARTICLE
set -euo pipefail
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cmake --install "$1" --prefix "$tree" >/dev/null
cli=$tree/bin/copydesk-cli

ldd "$cli" | grep "libarrow.* => $tree/"
"$cli" score "$2" | grep 'Editorial quality'

# Nothing listens on this loopback port, but TLS is set up before that is known.
status=0
message=$(XDG_CACHE_HOME=$tree/cache COPYDESK_ENCODER='' HF_ENDPOINT=https://127.0.0.1:1 "$cli" fetch-encoder 2>&1) || status=$?
echo "$message"
[[ $status == 1 && $message == *'Could not download'* ]]
