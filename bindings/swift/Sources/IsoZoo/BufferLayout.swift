// The byte offsets and record sizes of the core's draw buffers, which docs/scene.md specifies.
// Each `Offset` is relative to the start of its record.

enum HeaderLayout {
    static let supportedVersion: Int = 1
    static let byteCount: Int = 96

    static let versionOffset: Int = 0
    static let spriteCountOffset: Int = 4
    static let chunkCountOffset: Int = 8
    static let labelCountOffset: Int = 12
    static let scaleOffset: Int = 16
    static let translationOffset: Int = 20
    static let groundTintOffset: Int = 28
    static let backgroundOffset: Int = 32
    static let cueMaskOffset: Int = 36
    static let hapticOffset: Int = 40
    static let musicOffset: Int = 44
    static let shownFundsOffset: Int = 48
    static let flyingCoinsOffset: Int = 56
    static let counterPulseOffset: Int = 64
    static let catchUpPermilleOffset: Int = 68
    static let pendingEventCountOffset: Int = 72
    static let ghostRevisionOffset: Int = 76
    static let isRainingOffset: Int = 80
    static let zoomOffset: Int = 84
}

enum SpriteLayout {
    static let byteCount: Int = 32

    static let edgesOffset: Int = 0
    static let sourceOffset: Int = 16
    static let tintOffset: Int = 24
    static let atlasIndexOffset: Int = 28
}

enum ChunkLayout {
    static let byteCount: Int = 8

    static let idOffset: Int = 0
    static let revisionOffset: Int = 4
}

enum LabelLayout {
    static let byteCount: Int = 12

    static let kindOffset: Int = 0
    static let pointOffset: Int = 4
}
