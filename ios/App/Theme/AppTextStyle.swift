import SwiftUI
import ZooModel

/// The app's text styles. Each maps to a system text style, so it scales with Dynamic Type.
enum AppTextStyle {
    case title, heading, name, body, detail, button, label, small

    var font: Font {
        switch self {
        case .title: .system(.title3, design: .rounded, weight: .black)
        case .heading: .system(.headline, design: .rounded, weight: .black)
        case .name: .system(.subheadline, design: .rounded, weight: .bold)
        case .body: .system(.subheadline, design: .rounded, weight: .regular)
        case .detail: .system(.footnote, design: .rounded, weight: .regular)
        case .button: .system(.subheadline, design: .rounded, weight: .heavy)
        case .label: .system(.footnote, design: .rounded, weight: .bold)
        case .small: .system(.caption2, design: .rounded, weight: .bold)
        }
    }
}

extension View {
    /// Applies the font of `style` and `color`. Digits are monospaced, so a changing number keeps its width.
    func textStyle(_ style: AppTextStyle, color: ThemeColor) -> some View {
        font(style.font.monospacedDigit()).foregroundStyle(color.color)
    }
}
