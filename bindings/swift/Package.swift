// swift-tools-version: 6.0

import PackageDescription

let package = Package(
    name: "IsoZoo",
    platforms: [.iOS(.v16), .macOS(.v13)],
    products: [.library(name: "IsoZoo", targets: ["IsoZoo"])],
    targets: [
        .systemLibrary(name: "IsoZooFFI", path: "generated/IsoZooFFI"),
        // A separate target, so that no default actor isolation setting applies to the generated code.
        .target(
            name: "IsoZooCore",
            dependencies: ["IsoZooFFI"],
            path: "generated/IsoZooCore",
            linkerSettings: [.linkedLibrary("isozoo")]
        ),
        .target(name: "IsoZoo", dependencies: ["IsoZooCore"]),
        .executableTarget(name: "Bench", dependencies: ["IsoZoo"]),
        .testTarget(name: "IsoZooTests", dependencies: ["IsoZoo"]),
    ],
    swiftLanguageModes: [.v6]
)
