/// Text drawn over the map.
public struct MapLabel: Equatable, Sendable {
    /// The width in points at which the text wraps.
    public static let maxWidth: Float = 240

    /// The localized text, which is never empty.
    public let text: String
    /// The center of the label's bottom edge, in points.
    public let anchor: SIMD2<Float>
}

/// Builds a frame's labels, and caches their texts until the ghost or the language changes.
@MainActor
struct MapLabelBuilder {
    private struct CacheKey: Equatable {
        let ghostRevision: Int
        let language: Language
    }

    private var cachedTexts: [SceneLabel: String] = [:]
    private var cacheKey: CacheKey?

    mutating func buildLabels(for frame: Frame, stage: Stage, mapControls: MapControls, language: Language) throws
        -> [MapLabel]
    {
        let currentKey: CacheKey = CacheKey(ghostRevision: frame.ghostRevision, language: language)
        if cacheKey != currentKey {
            cachedTexts = [:]
            cacheKey = currentKey
        }
        return try frame.labels.compactMap { label in
            let text: String = try cachedTexts[label.kind] ?? stage.labelText(label: label.kind, language: language)
            cachedTexts[label.kind] = text
            var anchor: SIMD2<Float> = label.point / mapControls.density
            switch label.kind {
            case .construction:
                break
            case .ghost:
                // Clamped so that a refusal stays fully visible when the ghost is at the edge of the screen.
                let halfWidth: Float = MapLabel.maxWidth / 2
                anchor.x = min(max(anchor.x, halfWidth), mapControls.viewportSize.x - halfWidth)
            }
            return text.isEmpty ? nil : MapLabel(text: text, anchor: anchor)
        }
    }
}
