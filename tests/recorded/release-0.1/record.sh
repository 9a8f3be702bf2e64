#!/usr/bin/env bash
# Records the saves in this directory with the command line of release 0.1 (commit 54cd27a).
#
# Usage: record.sh EXECUTABLE
#
# NAME.jsonl is played and saved. NAME.killed.jsonl, if it exists, is then played by a process that is killed, which
# leaves its commands in the journal. NAME.expected.jsonl holds that release's replies to queries.jsonl.
set -euo pipefail

executable=$(realpath "$1")
cd "$(dirname "$0")"
temporary_directory=$(mktemp -d)
trap 'rm -rf "$temporary_directory"' EXIT

# Exits if the file $1 contains an error reply.
require_success() {
  if grep '^{"error"' "$1" >&2; then
    exit 1
  fi
}

# Plays the script $2 on the save $1, and kills the process after its last reply.
play_and_kill() {
  local line reply
  coproc game { exec "$executable" script --save "$1"; }
  local process_id=$!
  while IFS= read -r line; do
    echo "$line" >&"${game[1]}"
    IFS= read -r reply <&"${game[0]}"
    echo "$reply"
  done <"$2" >"$temporary_directory/replies"
  kill -KILL "$process_id"
  wait "$process_id" 2>/dev/null || true
  require_success "$temporary_directory/replies"
}

for name in new-zoo week-old-zoo killed killed-at-limits tournament-turn challenge-turn profiles-and-vip; do
  save_path=$temporary_directory/$name.sqlite
  "$executable" script --save "$save_path" "$name.jsonl" >"$temporary_directory/replies"
  require_success "$temporary_directory/replies"
  if [[ -e $name.killed.jsonl ]]; then
    play_and_kill "$save_path" "$name.killed.jsonl"
  fi
  cp "$save_path" .
  if [[ -s $save_path-wal ]]; then
    cp "$save_path-wal" .
  fi
  "$executable" script --save "$save_path" queries.jsonl >"$name.expected.jsonl"
done
"$executable" script challenge-code.jsonl | tail -n 1 >challenge-code.expected.jsonl
