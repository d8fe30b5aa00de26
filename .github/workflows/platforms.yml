# Builds the archives for every platform, and tests each where a runner can run it.
# scripts/check-workflow lints this file. docs/platforms.md says what has run.
name: Platforms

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

env:
  # The SDK is built with unstable options of Cargo, so the version is fixed.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  linux:
    name: Linux, and the cross builds
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends llvm qemu-user wine wine64 emscripten \
            gcc-mingw-w64-x86-64 g++-mingw-w64-x86-64-posix gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: scripts/package-all
      - run: scripts/test-archives
      - run: scripts/test-install
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-cross
          path: dist/

  sdk:
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-pc-windows-msvc, runner: windows-2022, rid: win-x64, library: bin/beliefpath.dll, runs: true }
          - { target: aarch64-unknown-linux-gnu, runner: ubuntu-24.04-arm, rid: linux-arm64, library: lib/libbeliefpath.so, runs: true }
          - { target: aarch64-apple-darwin, runner: macos-15, rid: osx-arm64, library: lib/libbeliefpath.dylib, runs: true }
          - { target: x86_64-apple-darwin, runner: macos-15, rid: osx-x64, library: lib/libbeliefpath.dylib }
          - { target: aarch64-apple-ios, runner: macos-15, rid: ios-arm64, library: lib/libbeliefpath.a }
          - { target: aarch64-apple-ios-sim, runner: macos-15, rid: iossimulator-arm64, library: lib/libbeliefpath.a }
          - { target: x86_64-apple-ios, runner: macos-15, rid: iossimulator-x64, library: lib/libbeliefpath.a }
          - { target: aarch64-linux-android, runner: ubuntu-24.04, rid: android-arm64, library: lib/libbeliefpath.so, ndk: aarch64-linux-android }
          - { target: armv7-linux-androideabi, runner: ubuntu-24.04, rid: android-arm, library: lib/libbeliefpath.so, ndk: armv7a-linux-androideabi }
          - { target: x86_64-linux-android, runner: ubuntu-24.04, rid: android-x64, library: lib/libbeliefpath.so, ndk: x86_64-linux-android }
          - { target: wasm32-unknown-emscripten, runner: ubuntu-24.04, rid: browser-wasm, library: lib/libbeliefpath.a }
    env:
      TARGET: ${{ matrix.target }}
      SDK: target/sdk/${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - if: matrix.ndk
        name: Choose the NDK's linker
        run: |
          linker=$ANDROID_NDK_LATEST_HOME/toolchains/llvm/prebuilt/linux-x86_64/bin/${{ matrix.ndk }}23-clang
          echo "CARGO_TARGET_$(tr a-z- A-Z_ <<<"$TARGET")_LINKER=$linker" >>"$GITHUB_ENV"

      - run: scripts/package-sdk "$TARGET"

      - if: matrix.runs
        name: Reach the golden state_hash with each library, and run the C++ tests
        run: |
          cmake -S tests/sdk -B build "-DCMAKE_PREFIX_PATH=$GITHUB_WORKSPACE/$SDK"
          cmake --build build --config Release
          ctest --test-dir build --build-config Release --output-on-failure
      - if: matrix.rid == 'win-x64'
        name: Check that the DLL needs no C runtime beside it
        run: test "$(grep -ci 'vcruntime140.dll' "$SDK/bin/beliefpath.dll")" = 0
      - if: matrix.rid == 'linux-arm64'
        name: Check that the library needs no glibc after 2.34
        run: test "$(grep -cE 'GLIBC_2\.(3[5-9]|[4-9][0-9])' "$SDK/lib/libbeliefpath.so")" = 0
      - if: matrix.ndk
        name: Check that every segment is aligned for 16 KB pages
        run: test "$(readelf --segments --wide "$SDK/lib/libbeliefpath.so" | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000

      - run: mkdir -p "native/${{ matrix.rid }}" && cp "$SDK/${{ matrix.library }}" "native/${{ matrix.rid }}"
      - uses: actions/upload-artifact@v4
        with:
          name: native-${{ matrix.rid }}
          path: native/
      - uses: actions/upload-artifact@v4
        with:
          name: sdk-${{ matrix.target }}
          path: dist/

  web:
    name: Emscripten ${{ matrix.emscripten }}
    needs: sdk
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        # Those of Unity 2021.3, 2022.3 and 6.
        emscripten: [2.0.19, 3.1.8, 3.1.38, latest]
    steps:
      - uses: actions/checkout@v4
      - uses: mymindstorm/setup-emsdk@v14
        with:
          version: ${{ matrix.emscripten }}
      - uses: actions/download-artifact@v4
        with:
          name: sdk-wasm32-unknown-emscripten
          path: dist
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends llvm
      - run: scripts/test-archives web

  godot-macos:
    name: The Godot addon for macOS
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/package-godot aarch64-apple-darwin x86_64-apple-darwin
      - uses: actions/upload-artifact@v4
        with:
          name: godot-macos
          path: dist/

  engines:
    name: Unity and NuGet, for every platform
    needs: sdk
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          pattern: native-*
          path: native
          merge-multiple: true
      - run: |
          scripts/package-sdk
          mkdir native/linux-x64
          cp target/sdk/x86_64-unknown-linux-gnu/lib/libbeliefpath.so native/linux-x64
          libraries() { for rid in "$@"; do echo "$rid=$(echo "native/$rid"/*)"; done; }
          mapfile -t both < <(libraries {win,linux,osx,android}-x64 {osx,android}-arm64 android-arm)
          mapfile -t unity < <(libraries ios-arm64 iossimulator-{arm64,x64} browser-wasm)
          scripts/package-unity "${both[@]}" "${unity[@]}"
          scripts/package-nuget "${both[@]}" "$(libraries linux-arm64)"
      - uses: actions/upload-artifact@v4
        with:
          name: engines
          path: |
            dist/*.tgz
            dist/*.nupkg
