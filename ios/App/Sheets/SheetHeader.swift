import SwiftUI
import ZooModel

/// A sheet's header: the back button or icon, the title and the close button.
struct SheetHeader: View {
    let sheet: Sheet

    private var headerColor: ThemeColor { ThemeColor(hex: sheet.style.headerColor) }

    var body: some View {
        HStack(spacing: 10) {
            if let back = sheet.back {
                makeNavigationButton(back, symbolName: "chevron.left")
            } else {
                ArtworkView(sheet.art, size: 38)
                    .padding(5)
                    .background(BrandColors.cream.color, in: RoundedRectangle(cornerRadius: 14))
            }
            VStack(alignment: .leading, spacing: 0) {
                Text(sheet.title).textStyle(.title, color: .white)
                if let subtitle = sheet.subtitle { Text(subtitle).textStyle(.label, color: .white) }
            }
            .frame(maxWidth: .infinity, alignment: .leading)
            .accessibilityElement(children: .combine)
            .accessibilityAddTraits(.isHeader)
            if let dismiss = sheet.dismiss { makeNavigationButton(dismiss, symbolName: "xmark") }
        }
        .padding(.horizontal, 12)
        .padding(.top, 14)
        .padding(.bottom, 2)
        .background { AwningBackground(color: headerColor).ignoresSafeArea(edges: .horizontal) }
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }

    private func makeNavigationButton(_ control: Control, symbolName: String) -> some View {
        ActionView(control) {
            Image(systemName: symbolName)
                .textStyle(.button, color: .white)
                .frame(width: 36, height: 36)
                .background(headerColor.darkened.color, in: Circle())
        }
    }
}
