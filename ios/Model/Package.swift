// swift-tools-version: 6.0

import PackageDescription

let package = Package(
    name: "ZooModel",
    platforms: [.iOS(.v17), .macOS(.v14)],
    products: [.library(name: "ZooModel", targets: ["ZooModel"])],
    // scripts/package-swift writes it.
    dependencies: [.package(path: "../../target/swift/IsoZoo")],
    targets: [
        .target(name: "ZooModel", dependencies: ["IsoZoo"]),
        .testTarget(
            name: "ZooModelTests",
            dependencies: ["ZooModel"],
            // Swift 6.0's Observation library for Linux names a symbol that no library has.
            linkerSettings: [.unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux]))]
        ),
    ],
    swiftLanguageModes: [.v6]
)
