name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        # An archive runs only on a Linux at least as new as the one that made it, so this is
        # the oldest Ubuntu that is not being withdrawn. macos-latest builds for Apple silicon.
        os: [windows-latest, macos-latest, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          python -c 'from magicviz.base.system import WINDOW; print(*WINDOW.values())' |
            xargs sudo apt-get install -y xvfb xdotool
      - run: python run.py test -m "slow or not slow"
      - run: python run.py package
      - name: Try the archive
        run: |
          mkdir unpacked
          if [ "$RUNNER_OS" = Linux ]; then
            tar -xzf dist/*.tar.gz -C unpacked
          else
            unzip -q dist/*.zip -d unpacked
          fi
          MAGICVIZ_PACKAGE=unpacked/magicviz python run.py test -n0 tests/test_package.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: test-and-package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
