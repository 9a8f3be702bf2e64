import Foundation

/// A reusable frame buffer. One call fills it, and its sprites are read without copying.
/// docs/scene.md specifies the layout and the drawing order.
public struct Frame: Sendable {
    /// A visible chunk of ground.
    public struct Chunk: Hashable, Sendable {
        /// The `chunk` argument for `Ground.draw(stage:chunk:)`.
        public let id: Int32
        /// Changes whenever the chunk's sprites change.
        public let revision: Int32
    }

    /// A text label to draw over the scene.
    public struct Label: Equatable, Sendable {
        /// The `label` argument for `Stage.labelText`.
        public let kind: SceneLabel
        /// The center of the label's bottom edge, in screen pixels.
        public let point: SIMD2<Float>
    }

    /// The `uptimeMs` value that tells the core that no uptime is available.
    private static let unknownUptimeMs: Int64 = -1
    // Cached, because `allCases` allocates an array on each access.
    private static let allCues: [Cue] = Cue.allCases
    private static let allHaptics: [Haptic] = Haptic.allCases
    private static let allMusic: [Music] = Music.allCases

    private var buffer: DrawBuffer

    /// Creates an empty frame. `capacity` is the buffer's initial size in bytes, and the buffer grows on demand.
    public init(capacity: Int = 128 * 1024) { buffer = DrawBuffer(capacity: max(capacity, HeaderLayout.byteCount)) }

    /// Advances the game by at most one slice, and draws `stage` into this frame.
    /// - Parameters:
    ///   - stage: The stage to draw.
    ///   - wallMs: The Unix time in milliseconds.
    ///   - uptimeMs: Milliseconds since boot, including sleep, or `nil` if unavailable.
    /// - Throws: `GameError`, such as `OutOfRange` for an invalid `wallMs` or `Closed` after `Game.shutDown`.
    public mutating func draw(stage: Stage, wallMs: Int64, uptimeMs: Int64? = nil) throws {
        try fillBuffer {
            try drawFrame(stage: stage, wallMs: wallMs, uptimeMs: uptimeMs ?? Self.unknownUptimeMs, buffer: &$0)
        }
    }

    /// Draws `stage` into this frame without advancing the game.
    /// - Throws: `GameError`, such as `Closed` after `Game.shutDown`.
    public mutating func drawStill(stage: Stage) throws {
        try fillBuffer { try IsoZooCore.drawStill(stage: stage, buffer: &$0) }
    }

    /// The sprites above the ground, including effects, in screen pixels.
    public var sprites: Sprites { Sprites(buffer: buffer, byteOffset: HeaderLayout.byteCount, endIndex: spriteCount) }

    /// The visible ground chunks, from back to front.
    public var chunks: [Chunk] {
        stride(from: chunksOffset, to: labelsOffset, by: ChunkLayout.byteCount).map { recordOffset in
            Chunk(
                id: buffer.readValue(at: recordOffset + ChunkLayout.idOffset),
                revision: buffer.readValue(at: recordOffset + ChunkLayout.revisionOffset))
        }
    }

    /// The labels to draw above the sprites.
    public var labels: [Label] {
        (0..<labelCount).map { labelIndex in
            let recordOffset: Int = labelsOffset + labelIndex * LabelLayout.byteCount
            let kindIndex: Int = buffer.readInt(at: recordOffset + LabelLayout.kindOffset)
            let point: SIMD2<Float> = buffer.readValue(at: recordOffset + LabelLayout.pointOffset)
            return Label(kind: SceneLabel.allCases[kindIndex], point: point)
        }
    }

    /// The scale of the ground transform. A ground vertex's screen position is `vertex * scale + offset`.
    public var scale: Float { buffer.readValue(at: HeaderLayout.scaleOffset) }
    /// The translation of the ground transform, in screen pixels.
    public var offset: SIMD2<Float> { buffer.readValue(at: HeaderLayout.translationOffset) }
    /// The color that multiplies the ground, as `0xAARRGGBB`.
    public var groundTint: UInt32 { buffer.readValue(at: HeaderLayout.groundTintOffset) }
    /// The clear color, as `0xAARRGGBB`.
    public var background: UInt32 { buffer.readValue(at: HeaderLayout.backgroundOffset) }

    /// The sounds that start in this frame.
    public var cues: [Cue] {
        // Bit `n` is set if the cue at index `n` starts.
        let cueMask: UInt32 = buffer.readValue(at: HeaderLayout.cueMaskOffset)
        return Self.allCues.enumerated().compactMap { cueIndex, cue in
            let cueBit: UInt32 = 1 << cueIndex
            return cueMask & cueBit != 0 ? cue : nil
        }
    }

    /// The vibration that starts in this frame, or `Haptic.still` for none.
    public var haptic: Haptic { Self.allHaptics[buffer.readInt(at: HeaderLayout.hapticOffset)] }
    /// The music that should be looping.
    public var music: Music { Self.allMusic[buffer.readInt(at: HeaderLayout.musicOffset)] }
    /// The amount for the HUD's counter: the zoo's funds minus `flyingCoins`.
    public var shownFunds: Int64 { buffer.readValue(at: HeaderLayout.shownFundsOffset) }
    /// The earned coins whose animation has not yet added them to `shownFunds`.
    public var flyingCoins: Int64 { buffer.readValue(at: HeaderLayout.flyingCoinsOffset) }
    /// The counter's pulse animation: 1 when a coin arrives, decaying to 0.
    public var counterPulse: Float { buffer.readValue(at: HeaderLayout.counterPulseOffset) }
    /// The catch-up progress, from 0 to 1000. It is 1000 when no catch-up is running.
    public var permille: Int { buffer.readInt(at: HeaderLayout.catchUpPermilleOffset) }
    /// The number of pending events other than sales, plus 1 if an away report is pending.
    /// `Stage.takeEvents` and `Stage.takeAwayReport` retrieve them.
    public var news: Int { buffer.readInt(at: HeaderLayout.pendingEventCountOffset) }
    /// Changes whenever the tool or the ghost changes.
    public var ghostRevision: Int { buffer.readInt(at: HeaderLayout.ghostRevisionOffset) }
    /// Whether the rain sound should be looping.
    public var isRaining: Bool { buffer.readInt(at: HeaderLayout.isRainingOffset) == 1 }
    /// The camera's zoom factor, which excludes the screen density.
    public var zoom: Float { buffer.readValue(at: HeaderLayout.zoomOffset) }

    private var spriteCount: Int { buffer.readInt(at: HeaderLayout.spriteCountOffset) }
    private var chunkCount: Int { buffer.readInt(at: HeaderLayout.chunkCountOffset) }
    private var labelCount: Int { buffer.readInt(at: HeaderLayout.labelCountOffset) }
    private var chunksOffset: Int { HeaderLayout.byteCount + spriteCount * SpriteLayout.byteCount }
    private var labelsOffset: Int { chunksOffset + chunkCount * ChunkLayout.byteCount }

    private mutating func fillBuffer(using draw: (inout Data) throws -> Int32) throws {
        try buffer.fillBytes(using: draw)
        let version: Int = buffer.readInt(at: HeaderLayout.versionOffset)
        precondition(
            version == HeaderLayout.supportedVersion,
            "frame version is \(version), expected \(HeaderLayout.supportedVersion)")
    }
}
