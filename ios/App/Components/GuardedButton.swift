import SwiftUI
import ZooModel

/// A button that calls `onPress` for each press that its `InputGuard` accepts.
struct GuardedButton<Label: View>: View {
    /// If `nil`, every press is accepted.
    let target: InputGuard.Target?
    let onPress: @MainActor () -> Void
    @ViewBuilder let label: Label
    @State private var inputGuard: InputGuard = InputGuard()

    var body: some View {
        Button {
            if inputGuard.acceptPress(at: .now) { onPress() }
        } label: {
            label
        }
        .onChange(of: target, initial: true) {
            if let target { inputGuard.setTarget(target, at: .now) }
        }
    }
}
