#!/usr/bin/env bash
# Moves a major tag such as v1 to the release that is checked out, but never back to a lower version.
set -euo pipefail

tag=$1
major=${tag%%.*}
version_at() { git show "$1:package.json" | node --print 'JSON.parse(fs.readFileSync(0)).version'; }

version=$(version_at HEAD)
if [ "$tag" != "v$version" ]; then
  echo "::error::The release's tag must be v$version, as in package.json."
  exit 1
fi

published=$(git ls-remote --refs origin "refs/tags/$major" | cut -f1)
if [ -n "$published" ]; then
  git fetch --quiet origin "refs/tags/$major"
  current=$(version_at FETCH_HEAD)
  if [ "$(printf '%s\n' "$current" "$version" | sort -V | tail -1)" != "$version" ]; then
    echo "::notice::$major stays at $current, which is later than $version."
    exit 0
  fi
fi
git push --force-with-lease="refs/tags/$major:$published" origin "HEAD:refs/tags/$major"
