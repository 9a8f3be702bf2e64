# scripts/build-ios generates IsoZoo.xcodeproj from this file with XcodeGen.
name: IsoZoo
options:
  deploymentTarget:
    iOS: "17.0"

packages:
  ZooModel:
    path: Model

targets:
  # Not named isozoo: on a case-insensitive file system, that would collide with the core's module IsoZoo.
  ZooApp:
    type: application
    platform: iOS
    sources:
      - App
      - path: ../assets/atlas
        excludes: ["*.json"]
      - ../assets/sounds
    dependencies:
      - package: ZooModel
    settings:
      base:
        PRODUCT_BUNDLE_IDENTIFIER: dev.isozoo.app
        MARKETING_VERSION: "0.1.0"
        CURRENT_PROJECT_VERSION: "1"
        SWIFT_VERSION: "6.0"
        # iOS 26 can call a ForEach's closure on its rendering thread (FB24158327), where Swift 6's runtime check
        # would crash the app. Compile-time isolation checks remain enabled.
        OTHER_SWIFT_FLAGS: $(inherited) -Xfrontend -disable-dynamic-actor-isolation
        TARGETED_DEVICE_FAMILY: "1,2"
        ASSETCATALOG_COMPILER_APPICON_NAME: AppIcon
        # Xcode must not re-encode the atlas.
        COMPRESS_PNG_FILES: false
        STRIP_PNG_TEXT: false
    info:
      path: Generated/Info.plist
      properties:
        CFBundleDisplayName: isozoo
        CFBundleShortVersionString: $(MARKETING_VERSION)
        CFBundleVersion: $(CURRENT_PROJECT_VERSION)
        CFBundleLocalizations: [en, fr]
        ITSAppUsesNonExemptEncryption: false
        LSApplicationCategoryType: public.app-category.simulation-games
        # One window only, because a save can be open in only one game at a time.
        UIApplicationSceneManifest:
          UIApplicationSupportsMultipleScenes: false
        UILaunchScreen: {}
        UIRequiredDeviceCapabilities: [arm64, metal]
        UISupportedInterfaceOrientations:
          - UIInterfaceOrientationPortrait
          - UIInterfaceOrientationPortraitUpsideDown
          - UIInterfaceOrientationLandscapeLeft
          - UIInterfaceOrientationLandscapeRight
    scheme:
      storeKitConfiguration: Vip.storekit

fileGroups:
  - Vip.storekit
