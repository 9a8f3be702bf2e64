import SwiftUI
import ZooModel

/// Shows `failure` with its recovery actions.
struct FailureView: View {
    let launcher: Launcher
    let failure: Launcher.Failure
    @Environment(\.palette) private var palette: Palette

    var body: some View {
        let language: Language = launcher.language
        LaunchLayout(title: AppText.errorTitle.text(language: language)) {
            Text(failure.message).textStyle(.body, color: palette.primaryText)
            ZooButton(label: AppText.errorRetry.text(language: language), emphasis: .primary) { launcher.retryLoad() }
            if failure.canStartNewZoo {
                ZooButton(label: AppText.errorReset.text(language: language)) { launcher.startNewZoo() }
                Text(AppText.errorFileIsKept.text(language: language)).textStyle(.detail, color: palette.secondaryText)
            }
        }
    }
}
