name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PLANESCOPE_SUDO: "yes"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
      # It fetches kube-apiserver and etcd. On Windows, the tests that need them are skipped.
      - uses: mamba-org/setup-micromamba@v2
        if: runner.os != 'Windows'
        with:
          init-shell: none
      - run: sudo apt-get update && sudo apt-get install -y rpm zsh
        if: runner.os == 'Linux'
      - run: scripts/test
      - run: packaging/build
      - run: packaging/check
        if: runner.os == 'Linux'
      - uses: actions/upload-artifact@v4
        with:
          name: planescope-${{ runner.os }}
          path: target/dist
          if-no-files-found: error
