import SwiftUI
import ZooModel

/// The active tool's card. Its last button is anchored to the bottom trailing corner, so that it does not move when
/// the text or the other buttons change.
struct ToolCard: View {
    let item: SheetItem
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        VStack(alignment: .trailing, spacing: 6) {
            ActionView(item) { ItemSummary(item: item, thumbnailSize: 46, textStyle: .name) }
            HStack(alignment: .bottom, spacing: 8) {
                ButtonRow(controls: item.buttons.dropLast())
                if let doneControl = item.buttons.last { ControlButton(control: doneControl).fixedSize() }
            }
        }
        .padding(9)
        .surface(palette.makeSurfaceStyle())
    }
}
