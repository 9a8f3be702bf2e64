/// The core's `ThemePalette` for one appearance and tone, with its values as `ThemeColor`s.
public struct Palette: Equatable, Sendable {
    /// The colors of a button.
    public struct ButtonColors: Equatable, Sendable {
        /// The fill color.
        public let background: ThemeColor
        /// The color of the label and the price.
        public let text: ThemeColor
        /// The color of the bottom edge, which equals `background` for a flat button.
        public let edge: ThemeColor

        fileprivate init(_ colors: ButtonPalette) {
            background = ThemeColor(hex: colors.face)
            text = ThemeColor(hex: colors.text)
            edge = ThemeColor(hex: colors.edge ?? colors.face)
        }
    }

    /// The palette for light mode.
    public static let light: Palette = Palette(appearance: .light, tone: .plain)
    /// The palette for dark mode.
    public static let dark: Palette = Palette(appearance: .dark, tone: .plain)
    /// Cached, because views request a card's palette on every update.
    private static let lightCardColors: [Tone: Palette] = makePalettesByTone(appearance: .light)
    private static let darkCardColors: [Tone: Palette] = makePalettesByTone(appearance: .dark)

    private let colors: ThemePalette

    private init(appearance: Appearance, tone: Tone) { colors = getThemePalette(appearance: appearance, tone: tone) }

    /// Whether text is light on dark surfaces.
    public var isDark: Bool { colors.appearance == .dark }
    /// The background of a sheet.
    public var background: ThemeColor { ThemeColor(hex: colors.sheet) }
    /// The fill of a card.
    public var card: ThemeColor { ThemeColor(hex: colors.card) }
    /// The edge drawn below a card to give it depth.
    public var cardEdge: ThemeColor { ThemeColor(hex: colors.edge) }
    /// The outline of a card that is not selected, or `nil` if it has none.
    public var cardOutline: ThemeColor? { colors.outline.map(ThemeColor.init) }
    /// The background of a thumbnail, a text field or a progress bar.
    public var insetBackground: ThemeColor { ThemeColor(hex: colors.inset) }
    /// The color of titles and body text.
    public var primaryText: ThemeColor { getTextColor(for: .plain) }
    /// The color of details and captions.
    public var secondaryText: ThemeColor { ThemeColor(hex: colors.secondaryText) }
    /// The colors of a button whose action the core refuses.
    public var dimmedButtonColors: ButtonColors { ButtonColors(colors.dimmedButton) }
    /// The colors of a selected tab or a primary dock button.
    public var highlightedButtonColors: ButtonColors { ButtonColors(colors.highlightedButton) }

    /// Returns the color of text that has `tone`.
    public func getTextColor(for tone: Tone) -> ThemeColor { ThemeColor(hex: colors.text[tone]) }

    /// Returns the fill color of a progress bar or chart bar that has `tone`.
    public func getBarColor(for tone: Tone) -> ThemeColor { ThemeColor(hex: colors.bar[tone]) }

    /// Returns the name color of `player`, or `primaryText` if `player` is `nil` or has no color.
    public func getNameColor(for player: NameTag?) -> ThemeColor {
        guard let hex = player?.colour else { return primaryText }
        return ThemeColor(hex: adjustNameColor(color: hex, appearance: colors.appearance))
    }

    /// Returns the palette for the content of a card that has `tone`. A plain card inherits this palette.
    public func getCardPalette(for tone: Tone) -> Palette {
        if tone == .plain { return self }
        let palettesByTone: [Tone: Palette] = isDark ? Self.darkCardColors : Self.lightCardColors
        return palettesByTone[tone, default: self]
    }

    /// Returns the colors of an enabled button that has `emphasis`.
    public func getButtonColors(for emphasis: Emphasis) -> ButtonColors {
        switch emphasis {
        case .ordinary: ButtonColors(colors.ordinaryButton)
        case .primary: ButtonColors(colors.primaryButton)
        case .destructive: ButtonColors(colors.destructiveButton)
        case .royal: ButtonColors(colors.royalButton)
        }
    }

    private static func makePalettesByTone(appearance: Appearance) -> [Tone: Palette] {
        Dictionary(uniqueKeysWithValues: Tone.allCases.map { ($0, Palette(appearance: appearance, tone: $0)) })
    }
}

extension ToneColors {
    fileprivate subscript(tone: Tone) -> Int32 {
        switch tone {
        case .plain: plain
        case .good: good
        case .caution: caution
        case .bad: bad
        case .royal: royal
        }
    }
}
