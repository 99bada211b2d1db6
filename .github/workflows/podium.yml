# Podium on its own repository, by the code that is checked out.
name: Podium
on:
  pull_request:
    types: [opened, reopened, closed, labeled, unlabeled, ready_for_review, converted_to_draft]
  pull_request_review: { types: [submitted, dismissed] }
  push: { branches: [main, master] }
  workflow_dispatch:
permissions: { contents: write, pull-requests: read, issues: read }
jobs:
  podium:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: ./
        with:
          # A pull request's code is not yet reviewed, so it shows the board, and only the default branch's saves it.
          dry-run: ${{ (github.ref != 'refs/heads/main' && github.ref != 'refs/heads/master') || startsWith(github.event_name, 'pull_request') }}
