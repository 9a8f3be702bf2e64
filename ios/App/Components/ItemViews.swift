import SwiftUI
import ZooModel

/// A currency icon followed by an amount.
struct PriceLabel: View {
    let price: PriceTag
    let color: ThemeColor

    var body: some View {
        HStack(spacing: 3) {
            ArtworkView(price.art, size: 20)
            Text(price.text).textStyle(.button, color: color).fixedSize()
        }
    }
}

/// The title of `item`. If the item is a player, shows the name instead, with its VIP color and crown.
struct ItemTitle: View {
    let item: SheetItem
    let textStyle: AppTextStyle
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        HStack(spacing: 4) {
            Text(item.player?.name ?? item.title).textStyle(textStyle, color: palette.getNameColor(for: item.player))
            ArtworkView(item.player?.crown, size: 20)
        }
    }
}

/// The artwork of `item` on a rounded square of `size` points, with `item.mark` on the bottom trailing corner.
struct ItemThumbnail: View {
    // Fractions of `size`.
    private static let artworkFraction: CGFloat = 0.84
    private static let cornerRadiusFraction: CGFloat = 0.3

    let item: SheetItem
    let size: CGFloat
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        if let art = item.art {
            ArtworkView(art, size: size * Self.artworkFraction)
                .opacity(item.refusal == nil ? 1 : 0.55)
                .frame(width: size, height: size)
                .background(
                    palette.insetBackground.color, in: RoundedRectangle(cornerRadius: size * Self.cornerRadiusFraction)
                )
                .overlay(alignment: .bottomTrailing) {
                    if let mark = item.mark {
                        ArtworkView(mark, size: 18)
                            .padding(2)
                            .background(BrandColors.cream.color, in: Circle())
                            .offset(x: 4, y: 4)
                    }
                }
        }
    }
}
