import SwiftUI
import ZooModel

/// A list row. The HUD reuses it for its cards, which set `showsRefusals` to false to save space.
struct LineBlock: View {
    let item: SheetItem
    var showsRefusals: Bool = true
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        let summary: ItemSummary = ItemSummary(item: item, thumbnailSize: 46, textStyle: .name)
        if item.buttons.isEmpty {
            ActionView(item, surface: palette.makeSurfaceStyle(for: item)) { summary.padding(9) }.countBadge(item.badge)
        } else {
            VStack(alignment: .leading, spacing: 6) {
                AdaptiveStack(minContentWidth: 180) {
                    ActionView(item) { summary }
                } accessory: {
                    ButtonRow(controls: item.buttons)
                }
                if showsRefusals { RefusalList(controls: item.buttons, visibleDetail: item.detail) }
            }
            .padding(9)
            .surface(palette.makeSurfaceStyle(for: item))
            .countBadge(item.badge)
        }
    }
}

/// A prominent item with a large thumbnail and its buttons below.
struct BannerBlock: View {
    let item: SheetItem
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        VStack(spacing: 10) {
            ActionView(item) { ItemSummary(item: item, thumbnailSize: 72, textStyle: .heading) }
            if !item.buttons.isEmpty { ButtonsBlock(controls: item.buttons) }
        }
        .padding(14)
        .background { if item.tone != .plain { Sunburst() } }
        .surface(palette.makeSurfaceStyle(for: item))
        .countBadge(item.badge)
    }
}

/// A grid of cards. The cards are wider if any item has a detail, a price or a value.
struct CardsBlock: View {
    let items: [SheetItem]
    @ScaledMetric private var textScale: Double = 1

    var body: some View {
        let hasDetails: Bool = items.contains { $0.detail != nil || $0.price != nil || $0.value != nil }
        FlowLayout(style: .grid(minColumnWidth: (hasDetails ? 104 : 84) * textScale)) {
            IndexedForEach(items) {
                ItemCard(item: $0, thumbnailSize: hasDetails ? 72 : 50).cardTone($0.tone == .royal ? .royal : .plain)
            }
        }
    }
}

private struct ItemCard: View {
    let item: SheetItem
    let thumbnailSize: CGFloat
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        if item.buttons.isEmpty {
            ActionView(item, surface: palette.makeSurfaceStyle(for: item)) { content }.countBadge(item.badge)
        } else {
            VStack(spacing: 0) {
                ActionView(item) { content }
                IndexedForEach(item.buttons) { ControlButton(control: $0).padding(5) }
            }
            .surface(palette.makeSurfaceStyle(for: item))
            .countBadge(item.badge)
        }
    }

    private var content: some View {
        VStack(spacing: 4) {
            ItemThumbnail(item: item, size: thumbnailSize)
            ItemTitle(item: item, textStyle: .label)
            if let value = item.value { Text(value).textStyle(.label, color: palette.getTextColor(for: item.tone)) }
            ItemDetails(item: item)
            Spacer(minLength: 0)
            if let price = item.price { PriceLabel(price: price, color: palette.primaryText) }
        }
        .gridCell(alignment: .top)
    }
}

/// The thumbnail, texts and trailing indicator of `item`, without its buttons.
struct ItemSummary: View {
    let item: SheetItem
    let thumbnailSize: CGFloat
    let textStyle: AppTextStyle
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        HStack(spacing: 10) {
            ItemThumbnail(item: item, size: thumbnailSize)
            VStack(alignment: .leading, spacing: 3) {
                if item.value == nil && item.price == nil {
                    ItemTitle(item: item, textStyle: textStyle)
                } else {
                    AdaptiveStack(minContentWidth: 110) {
                        ItemTitle(item: item, textStyle: textStyle)
                    } accessory: {
                        HStack(spacing: 8) {
                            if let value = item.value {
                                Text(value).textStyle(.label, color: palette.getTextColor(for: item.tone))
                            }
                            if let price = item.price { PriceLabel(price: price, color: palette.primaryText) }
                        }
                    }
                }
                ItemDetails(item: item)
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            if item.selected {
                ArtworkView(Artwork(sprite: "icon/check"), size: 22)
            } else if item.action != nil && item.buttons.isEmpty {
                Chevron()
            }
        }
        .multilineTextAlignment(.leading)
    }
}

/// The detail text, progress bar and refusal below an item's title.
private struct ItemDetails: View {
    let item: SheetItem
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        if let detail = item.detail { Text(detail).textStyle(.detail, color: palette.secondaryText) }
        if let permille = item.permille { ProgressBar(permille: permille, tone: item.tone) }
        if let refusal = item.refusal { Text(refusal).textStyle(.detail, color: palette.getTextColor(for: .caution)) }
    }
}

extension Palette {
    @MainActor
    fileprivate func makeSurfaceStyle(for item: SheetItem) -> SurfaceStyle {
        if item.selected { return makeSurfaceStyle(outline: BrandColors.sprout) }
        return makeSurfaceStyle(outline: cardOutline)
    }
}
