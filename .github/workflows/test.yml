name: Test on Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - name: Install
        run: python -m pip install --constraint constraints.txt --editable ".[dev]"
      - name: Test without a browser
        run: python -m pytest --numprocesses 2 --dist loadfile -m "not slow and not long" --ignore tests/browser
      - name: Get Chromium
        run: python -m tools.chromium
      # The offline site is the same on every system, so only what the computer serves is tested here.
      - name: Test the served app and the shared table
        run: >-
          python -m pytest -m "not long"
          tests/browser/test_scoring.py tests/browser/test_shared_table.py tests/browser/test_bad_network.py
