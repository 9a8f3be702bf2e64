import SwiftUI
import ZooModel

/// Loads the graphics, forwards scene phase changes to `launcher`, and shows the view for its phase.
struct RootView: View {
    let launcher: Launcher
    @Environment(\.scenePhase) private var scenePhase: ScenePhase
    @Environment(\.colorScheme) private var colorScheme: ColorScheme
    @State private var graphics: Result<GraphicsResources, any Error>?

    var body: some View {
        let palette: Palette = colorScheme == .dark ? .dark : .light
        ZStack {
            palette.background.color.ignoresSafeArea()
            switch graphics {
            case nil:
                ProgressView()
            case .failure:
                Text(AppText.graphicsUnavailable.text(language: launcher.language))
                    .textStyle(.body, color: palette.primaryText)
                    .padding(24)
            case .success(let graphics):
                phaseContent.environment(graphics)
            }
        }
        .environment(\.palette, palette)
        .task {
            do { graphics = .success(try await GraphicsResources.loadFromBundle()) } catch {
                graphics = .failure(error)
            }
        }
        .onChange(of: scenePhase, initial: true) {
            // `.inactive` is ignored: the game stays visible, and keeps running, behind a call or a StoreKit dialog.
            if scenePhase == .active { launcher.enterForeground() }
            if scenePhase == .background { launcher.enterBackground() }
        }
    }

    @ViewBuilder private var phaseContent: some View {
        switch launcher.phase {
        case .loading: ProgressView()
        case .welcome(let validationMessage): WelcomeView(launcher: launcher, validationMessage: validationMessage)
        case .failed(let failure): FailureView(launcher: launcher, failure: failure)
        case .playing(let model): PlayView().environment(model).id(ObjectIdentifier(model))
        }
    }
}
