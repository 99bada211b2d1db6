name: CI
on:
  pull_request:
  push: { branches: [main] }
  workflow_call:
permissions: { contents: read }
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/setup-node@v5
        with: { node-version: 20 }
      - uses: mamba-org/setup-micromamba@v3
        with: { micromamba-binary-path: "${{ runner.temp }}/bin/micromamba" }
      - run: PATH="$RUNNER_TEMP/bin:$PATH" .ci/run
        env: { CHROMIUM: /usr/bin/google-chrome }
