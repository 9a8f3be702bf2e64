import SwiftUI
import ZooModel

/// Asks a new player for a name and creates the game.
struct WelcomeView: View {
    let launcher: Launcher
    let validationMessage: String?
    @Environment(\.palette) private var palette: Palette
    @State private var playerName: String = ""
    /// The name that was last submitted, to which `validationMessage` refers.
    @State private var submittedName: String?

    var body: some View {
        let language: Language = launcher.language
        LaunchLayout(title: AppText.welcomeTitle.text(language: language)) {
            Text(AppText.welcomeText.text(language: language)).textStyle(.body, color: palette.primaryText)
            LabeledTextField(label: AppText.welcomeName.text(language: language), text: $playerName) {
                submitName()
            }
            if let validationMessage, playerName == submittedName {
                Text(validationMessage).textStyle(.detail, color: palette.getTextColor(for: .bad))
            }
            ZooButton(label: AppText.welcomeStart.text(language: language), emphasis: .primary) {
                submitName()
            }
        }
    }

    private func submitName() {
        submittedName = playerName
        launcher.createGame(playerName: playerName)
    }
}
