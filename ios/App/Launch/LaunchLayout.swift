import SwiftUI
import ZooModel

/// The layout of the welcome and failure screens: an illustration above a card that holds `content`.
struct LaunchLayout<Content: View>: View {
    /// Enough for the grass to reach the bottom of any screen.
    private static var grassHeight: CGFloat { 2000 }
    /// How far the grass extends above the card, behind the illustration.
    private static var grassOverlap: CGFloat { 50 }

    let title: String
    @ViewBuilder let content: Content
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        let grassColor: ThemeColor = ThemeColor(hex: palette.isDark ? 0x35683C : 0x8BC853)
        let skyColor: ThemeColor = ThemeColor(hex: palette.isDark ? 0x45508F : 0x7CC2EA)
        ScrollView {
            VStack(spacing: 0) {
                logo
                illustration
                card.padding(18).frame(maxWidth: .infinity).background(alignment: .top) {
                    grassColor.color.frame(height: Self.grassHeight)
                        .offset(y: -Self.grassOverlap)
                        .allowsHitTesting(false)
                }
                .zIndex(-1)
            }
        }
        .background { skyColor.color.ignoresSafeArea() }
    }

    private var logo: some View {
        Text(verbatim: "isozoo")
            .font(.system(size: 68, weight: .black, design: .rounded))
            .foregroundStyle(BrandColors.gold.color)
            .shadow(color: Palette.light.primaryText.color, radius: 1, y: 4)
            .rotationEffect(.degrees(-4))
            .padding(24)
    }

    private var illustration: some View {
        HStack(alignment: .bottom, spacing: -14) {
            ArtworkView(Artwork(sprite: "animal/giraffe/idle_0"), size: 104)
            ArtworkView(Artwork(sprite: "animal/lion/idle_0"), size: 62)
            ArtworkView(Artwork(sprite: "gate/arch"), size: 132)
            // Animal sprites face right, so these two are mirrored to face the gate.
            ArtworkView(Artwork(sprite: "animal/penguin/idle_0"), size: 44).scaleEffect(x: -1)
            ArtworkView(Artwork(sprite: "animal/elephant/idle_0"), size: 88).scaleEffect(x: -1)
        }
        // A minimum width of 0 lets the row overflow a narrow screen instead of widening the card.
        .frame(minWidth: 0, maxWidth: .infinity)
    }

    private var card: some View {
        VStack(spacing: 0) {
            Text(title)
                .textStyle(.title, color: .white)
                .accessibilityAddTraits(.isHeader)
                .padding(14)
                .frame(maxWidth: .infinity)
                .background { AwningBackground(color: BrandColors.coral) }
            VStack(alignment: .leading, spacing: 12) { content }
                .padding(18)
                .padding(.top, AwningBackground.scallopDepth)
        }
        .background { palette.background.color }
        .clipShape(RoundedRectangle(cornerRadius: 26))
        .frame(maxWidth: 440)
    }
}
