name: iOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ios-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: "1.100"

jobs:
  build:
    runs-on: macos-15
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6

      - name: Install Rust and XcodeGen
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          brew install xcodegen

      - name: Build the XCFramework, and the app for the simulator
        run: scripts/build-ios

      - name: Build the app for a device
        run: >
          xcodebuild build -quiet -project ios/IsoZoo.xcodeproj -scheme ZooApp -derivedDataPath target/ios
          -configuration Release -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO

      - name: Test the model against the XCFramework
        run: swift test --package-path ios/Model

      - name: Start the app on a simulator
        run: |
          simulator_id=$(xcrun simctl list devices available --json |
            jq -r '[.devices[][] | select(.name | startswith("iPhone"))][-1].udid')
          xcrun simctl bootstatus "$simulator_id" -b
          xcrun simctl install "$simulator_id" target/ios/Build/Products/Debug-iphonesimulator/ZooApp.app
          process_id=$(xcrun simctl launch "$simulator_id" dev.isozoo.app | cut -d ' ' -f 2)
          sleep 20
          xcrun simctl io "$simulator_id" screenshot target/ios/first-launch.png
          ps -p "$process_id"

      - uses: actions/upload-artifact@v6
        with:
          name: first-launch
          path: target/ios/first-launch.png
