#!/usr/bin/env bash
# An installed tree scores, and can speak TLS, with its own libraries:  installed_tree_test.sh BUILD ARTICLE
set -euo pipefail
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cmake --install "$1" --prefix "$tree" >/dev/null
cli=$tree/bin/copydesk-cli

ldd "$cli" | grep "libarrow.* => $tree/"
"$cli" score "$2" | grep 'Editorial quality'

# A hub whose certificate nobody vouches for: the handshake gets far enough to refuse it.
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout "$tree/key" -out "$tree/certificate" 2>/dev/null
exec 3< <(exec openssl s_server -accept 127.0.0.1:0 -www -key "$tree/key" -cert "$tree/certificate" 2>/dev/null)
server=$!
trap 'kill $server; rm -rf "$tree"' EXIT
address=$(sed -n '/^ACCEPT /{s///p;q}' <&3)

status=0
message=$(XDG_CACHE_HOME=$tree/cache COPYDESK_ENCODER='' HF_ENDPOINT=https://$address "$cli" fetch-encoder 2>&1) || status=$?
echo "$message"
[[ $status == 1 && $message == *'Could not download'*'SSL handshake failed'* ]]
