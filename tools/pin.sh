#!/usr/bin/env bash
# Rewrites the pins from pyproject.toml, for every system at once. Needs uv. Add --upgrade to move them on.
set -euo pipefail
cd "$(dirname "$0")/.."

pin() { uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate "$@"; }
pin pyproject.toml --output-file installer/requirements.txt "$@"
pin --group dev --constraint installer/requirements.txt --output-file installer/requirements-dev.txt "$@"
