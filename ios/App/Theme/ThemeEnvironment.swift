import SwiftUI
import ZooModel

extension ThemeColor {
    /// The equivalent SwiftUI color.
    var color: Color { Color(red: rgb.x, green: rgb.y, blue: rgb.z) }
}

private struct PaletteKey: EnvironmentKey {
    static let defaultValue: Palette = .light
}

private struct ReducesMotionKey: EnvironmentKey {
    static let defaultValue: Bool = false
}

extension EnvironmentValues {
    /// The colors for the current color scheme and the enclosing card's tone.
    var palette: Palette {
        get { self[PaletteKey.self] }
        set { self[PaletteKey.self] = newValue }
    }

    /// Whether iOS or the game's setting requests reduced motion.
    var reducesMotion: Bool {
        get { self[ReducesMotionKey.self] }
        set { self[ReducesMotionKey.self] = newValue }
    }
}

extension View {
    /// Replaces the environment's palette with the one for a card that has `tone`.
    func cardTone(_ tone: Tone) -> some View {
        transformEnvironment(\.palette) { @Sendable palette in palette = palette.getCardPalette(for: tone) }
    }
}
