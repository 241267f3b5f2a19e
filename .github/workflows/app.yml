name: app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # An app runs on the system that built it, and on later ones.
        os: [windows-2022, macos-14, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      UV_PYTHON: "3.12"
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - name: Install Qt's libraries and a display
        if: runner.os == 'Linux'
        run: INDEXCALC_PACKAGES="xvfb xauth" ./run true
      - name: Build
        run: uv run --frozen --group app python .ci/app/build.py
      - name: Check
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} uv run --frozen python .ci/app/check.py app --keep checked
      - uses: actions/upload-artifact@v4
        with:
          name: indexcalc-${{ matrix.os }}
          path: dist/*
      - uses: actions/upload-artifact@v4
        with:
          name: screenshots-${{ matrix.os }}
          path: checked/*
