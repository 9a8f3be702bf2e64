name: Android

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  release:
    name: Build the release, and smoke-test it on an emulator
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 25
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: wrapper
      - run: rustup update stable && rustup default stable
      - uses: Swatinem/rust-cache@v2

      # The runner comes with the SDK and the NDK.
      - run: scripts/build-android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: |
            android/app/build/outputs/apk/release/app-release.apk
            android/app/build/outputs/bundle/release/app-release.aab
            android/app/build/outputs/mapping/release/mapping.txt

      - name: Give the emulator access to KVM
        run: sudo chmod 666 /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          target: google_apis
          profile: pixel_6
          script: scripts/smoke-test-android
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: emulator
          path: android/build/smoke-test
