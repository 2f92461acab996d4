name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install
      # Puppeteer needs the browser's whole path, since it does not search the PATH.
      - run: CHROMIUM=$(command -v google-chrome) bash .ci/run
