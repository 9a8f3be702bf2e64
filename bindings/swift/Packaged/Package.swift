// swift-tools-version: 6.0
// Written by scripts/package-swift, which replaces this whole directory.

import PackageDescription

#if os(Linux)
    let libraryDirectory: String = Context.packageDirectory + "/lib"
    let ffiTarget: Target = .systemLibrary(name: "IsoZooFFI")
    let linkerSettings: [LinkerSetting] = [
        .linkedLibrary("isozoo"),
        .unsafeFlags(["-L", libraryDirectory, "-Xlinker", "-rpath", "-Xlinker", libraryDirectory]),
    ]
#else
    let ffiTarget: Target = .binaryTarget(name: "IsoZooFFI", path: "IsoZooFFI.xcframework")
    let linkerSettings: [LinkerSetting] = []
#endif

let package = Package(
    name: "IsoZoo",
    platforms: [.iOS(.v16), .macOS(.v13)],
    products: [.library(name: "IsoZoo", targets: ["IsoZoo"])],
    targets: [
        ffiTarget,
        .target(name: "IsoZooCore", dependencies: ["IsoZooFFI"], linkerSettings: linkerSettings),
        .target(name: "IsoZoo", dependencies: ["IsoZooCore"]),
    ],
    swiftLanguageModes: [.v6]
)
