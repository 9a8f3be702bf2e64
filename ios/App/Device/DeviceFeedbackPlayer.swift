import AVFAudio
import UIKit
import ZooModel

/// The AVFAudio and UIKit implementation of `FeedbackPlayer`.
@MainActor
final class DeviceFeedbackPlayer: FeedbackPlayer {
    private let commandQueue: AsyncStream<AudioCommand>.Continuation
    // Lazy, because this object is created before UIKit is initialized.
    private lazy var selectionGenerator: UISelectionFeedbackGenerator = UISelectionFeedbackGenerator()
    private lazy var impactGenerator: UIImpactFeedbackGenerator = UIImpactFeedbackGenerator(style: .medium)
    private lazy var notificationGenerator: UINotificationFeedbackGenerator = UINotificationFeedbackGenerator()

    init() {
        let (commands, continuation): (AsyncStream<AudioCommand>, AsyncStream<AudioCommand>.Continuation) =
            AsyncStream.makeStream()
        commandQueue = continuation
        // Off the main thread, because starting an `AVAudioPlayer` can take longer than a frame.
        Task.detached {
            // The ambient category respects the silent switch and mixes with other apps' audio.
            try? AVAudioSession.sharedInstance().setCategory(.ambient)
            var playerPool: AudioPlayerPool = AudioPlayerPool()
            for await command in commands { playerPool.executeCommand(command) }
        }
    }

    func executeAudioCommand(_ command: AudioCommand) { commandQueue.yield(command) }

    func playHaptic(_ haptic: Haptic) {
        switch haptic {
        case .still: break
        case .tick: selectionGenerator.selectionChanged()
        case .thud: impactGenerator.impactOccurred()
        case .success: notificationGenerator.notificationOccurred(.success)
        case .failure: notificationGenerator.notificationOccurred(.error)
        }
    }
}

/// One `AVAudioPlayer` per sound file, created on first use.
private struct AudioPlayerPool {
    private static let infiniteLoopCount: Int = -1

    private var playersByName: [String: AVAudioPlayer] = [:]

    mutating func executeCommand(_ command: AudioCommand) {
        switch command {
        case .play(let soundName):
            guard let player = loadPlayer(soundName: soundName) else { return }
            player.currentTime = 0
            player.play()
        case .loop(let soundName):
            guard let player = loadPlayer(soundName: soundName) else { return }
            if !player.isPlaying {
                player.numberOfLoops = Self.infiniteLoopCount
                player.volume = 0
                player.play()
            }
            player.setVolume(1, fadeDuration: AudioCommand.fadeDurationSeconds)
        case .fadeOut(let soundName):
            playersByName[soundName]?.setVolume(0, fadeDuration: AudioCommand.fadeDurationSeconds)
        case .stop(let soundName):
            playersByName[soundName]?.pause()
        }
    }

    /// Returns `nil` if the file is missing or cannot be decoded.
    private mutating func loadPlayer(soundName: String) -> AVAudioPlayer? {
        if let player = playersByName[soundName] { return player }
        guard let fileURL = Bundle.main.url(forResource: soundName, withExtension: "wav") else { return nil }
        playersByName[soundName] = try? AVAudioPlayer(contentsOf: fileURL)
        return playersByName[soundName]
    }
}
