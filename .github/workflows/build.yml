name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    name: ${{ matrix.name }}
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: Linux, command: .ci/run}
          - {name: MinGW and Wine, command: tests/wine/run}
    steps:
      - run: apt-get update && apt-get install -y ca-certificates git && git config --global safe.directory '*'
      - uses: actions/checkout@v4
      - run: ${{ matrix.command }}
      - if: matrix.name != 'Linux'
        uses: actions/upload-artifact@v4
        with: {name: windows, path: build/windows/arclight-*-windows.zip}

  # vcpkg has no fonts, so the other systems take Debian's.
  fonts:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y fonts-dejavu-core fonts-inter fonts-material-design-icons-iconfont
      - run: mkdir fonts && find /usr/share/fonts -name '*.[ot]tf' -exec cp -L -t fonts {} +
      - uses: actions/upload-artifact@v4
        with: {name: fonts, path: fonts}

  vcpkg:
    name: ${{ matrix.name }}
    needs: fonts
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: MSVC, system: windows-latest, preset: msvc, program: arclight.com}
          - {name: macOS, system: macos-latest, preset: vcpkg, program: arclight}
    env:
      ARCLIGHT_FONTS: ${{ github.workspace }}/fonts
    defaults:
      run: {shell: pwsh}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: {name: fonts, path: fonts}
      - uses: actions/setup-python@v5
        with: {python-version: '3.12'}
      - run: pip install glad2 ninja
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake gettext libtool
      - run: '"VCPKG_ROOT=$env:VCPKG_INSTALLATION_ROOT" >> $env:GITHUB_ENV'
      - run: cmake --preset ${{ matrix.preset }}
      - run: cmake --build --preset ${{ matrix.preset }}
      # These machines have no OpenGL to test on, and this needs none.
      - run: ./build-${{ matrix.preset }}/${{ matrix.program }} geometry title-card --time 1
