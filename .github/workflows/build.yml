# This workflow has been checked with actionlint, but has not yet been run.
name: Build and test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      # The tests compare files byte for byte.
      - run: git config --global core.autocrlf false
        shell: pwsh
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p python:p zlib:p zstd:p SDL2:p
            qt6-base:p qt6-svg:p qt6-imageformats:p qt6-tools:p qt6-translations:p
      - run: cmake --preset dev -DCMAKE_UNITY_BUILD=ON -DMAZEWRIGHT_WERROR=OFF
      - run: cmake --build --preset dev
      - run: ctest --preset dev --parallel 2
        env:
          QT_QPA_FONTDIR: C:\Windows\Fonts

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja qt sdl2 zstd
      - run: cmake --preset dev -DCMAKE_UNITY_BUILD=ON -DMAZEWRIGHT_WERROR=OFF -DCMAKE_PREFIX_PATH="$(brew --prefix)"
      - run: cmake --build --preset dev
      - run: ctest --preset dev --parallel 2
