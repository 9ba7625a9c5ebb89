# Builds every package's wheel and sdist, tries the wheels, and keeps them all as artifacts.
# It publishes nothing.
name: Wheels

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-24.04 }
          - { platform: linux-aarch64, runner: ubuntu-24.04-arm }
          - { platform: macos-arm64, runner: macos-15 }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: windows-x86_64, runner: windows-2025 }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      # The oldest Python that we support. Its abi3 wheels serve every later one.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install the tools
        run: |
          rustup toolchain install stable --profile minimal --no-self-update
          rustup default stable
          python -m pip install --constraint tooling/pins/python.txt uv mypy

      - name: Link against an old glibc
        if: runner.os == 'Linux'
        run: |
          python -m pip install "ziglang>=0.15,<0.16"
          echo "CARGO_ZIGBUILD_PYTHON_PATH=$(command -v python)" >> "$GITHUB_ENV"
          echo "MATURIN_PEP517_ARGS=--zig --compatibility manylinux2014" >> "$GITHUB_ENV"

      - name: Build and try the packages
        run: python -m tooling.wheels --wheels-only

      - name: Keep the engines' wheels
        uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.platform }}
          path: dist/*-abi3-*.whl
          if-no-files-found: error

      - name: Keep the sdists and the pure wheels
        if: matrix.platform == 'linux-x86_64'
        uses: actions/upload-artifact@v4
        with:
          name: sdists-and-pure-wheels
          path: |
            dist/*.tar.gz
            dist/*-none-any.whl
          if-no-files-found: error
