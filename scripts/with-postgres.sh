#!/usr/bin/env bash
# Runs a command beside a throwaway PostgreSQL on loopback, whose address it finds in POSTGRES_URL.
set -euo pipefail
[[ $# -gt 0 ]] || { echo "Usage: $0 COMMAND [ARGUMENT...]" >&2; exit 2; }

find_initdb() { ls -v /usr/lib/postgresql/*/bin/initdb 2>/dev/null | tail -n 1 | grep . || command -v initdb; }

if ! find_initdb >/dev/null; then
  command -v apt-get >/dev/null || { echo "Install PostgreSQL 15 or later, with initdb on PATH." >&2; exit 1; }
  root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID -eq 0 ]] || root=(sudo "${root[@]}")
  echo "Installing Debian's postgresql package" >&2
  "${root[@]}" apt-get update -qq
  "${root[@]}" apt-get install -qq -y --no-install-recommends postgresql >&2
fi

bin=$(dirname "$(find_initdb)")
folder=$(mktemp -d /tmp/club-ladder-postgres.XXXXXX)

# PostgreSQL refuses to run as root.
as_owner() (
  cd "$folder"
  if [[ $EUID -eq 0 ]]; then setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@"; else "$@"; fi
)

stop() {
  [[ ! -f $folder/data/postmaster.pid ]] || as_owner "$bin/pg_ctl" stop -s -D data -m immediate
  rm -rf "$folder"
}
trap stop EXIT

password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(`${s.address().port}`); s.close() })')
echo "$password" >"$folder/password"
[[ $EUID -ne 0 ]] || chown -R nobody "$folder"

as_owner "$bin/initdb" -D data -U ladder --pwfile=password -A scram-sha-256 -E UTF8 --no-locale --no-sync >/dev/null
as_owner "$bin/pg_ctl" start -s -w -D data -l log -o "-h 127.0.0.1 -p $port -k ''" || { cat "$folder/log" >&2; exit 1; }

POSTGRES_URL="postgres://ladder:$password@127.0.0.1:$port/postgres" "$@"
