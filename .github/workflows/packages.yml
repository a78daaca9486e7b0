name: Checks and packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    # The packages need the builder's glibc or a newer one, so build on an old system.
    runs-on: ubuntu-22.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run
      - name: Tour the .deb in a clean Debian
        run: |
          sudo apt-get install -qq debian-archive-keyring debootstrap
          sudo debootstrap --variant=minbase bookworm "$RUNNER_TEMP/root"
          sudo tests/packaging/clean_root.sh "$RUNNER_TEMP/root" dist/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.xz
          if-no-files-found: error

  licences:
    # Qt's wheels lack the texts of their licences, and only Linux has them to hand.
    runs-on: ubuntu-latest
    steps:
      - run: sudo apt-get update -qq && sudo apt-get install -qq --no-install-recommends libqt6svg6
      - uses: actions/upload-artifact@v4
        with:
          name: licence-texts
          path: |
            /usr/share/common-licenses
            /usr/share/doc/libpython3*-minimal/copyright
            /usr/share/doc/libqt6*/copyright
          if-no-files-found: error

  desktop:
    needs: licences
    strategy:
      fail-fast: false
      matrix:
        system: [windows, macos]
    runs-on: ${{ matrix.system }}-latest
    timeout-minutes: 30
    env:
      CARDTABLE_LICENCE_TEXTS: build/licence-texts
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: licence-texts
          path: build/licence-texts
      - run: pip install -c packaging/pins.txt -e ".[build]"
      - if: matrix.system == 'windows'
        run: choco install innosetup --no-progress --yes
      - run: python packaging/build.py

      - name: Install and smoke-test on Windows
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\Card Table"
          $options = '/VERYSILENT', '/SUPPRESSMSGBOXES', "/DIR=`"$folder`""
          $setup = Start-Process (Get-Item dist\*-setup.exe).FullName $options -Wait -PassThru
          if ($setup.ExitCode) { throw "The installer ended with $($setup.ExitCode)" }
          Get-Item HKCU:\Software\Classes\.cardtable, HKCU:\Software\Classes\.cardlesson
          python tests/packaging/smoke.py "$folder\cardtable.exe"

      - name: Install and smoke-test on macOS
        if: matrix.system == 'macos'
        run: |
          app="$RUNNER_TEMP/Card Table.app"
          hdiutil attach dist/*.dmg -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Card Table.app" "$app"
          codesign --verify --deep "$app"
          python tests/packaging/smoke.py "$app/Contents/MacOS/cardtable"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: |
            dist/*-setup.exe
            dist/*.dmg
          if-no-files-found: error
