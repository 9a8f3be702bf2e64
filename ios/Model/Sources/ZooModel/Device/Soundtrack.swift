/// Converts each frame and the player's settings into audio commands and haptics.
@MainActor
struct Soundtrack {
    /// The arguments of `selectAudio`.
    private struct MixInputs: Equatable {
        let settings: PlayerSettings
        let music: Music?
        let isRaining: Bool
    }

    private let player: any FeedbackPlayer
    private var cachedMix: (inputs: MixInputs, mix: AudioMix)?
    private var activeLoopNames: [String] = []
    /// The Unix time at which each fading loop began to fade out, by sound name.
    private var fadeStartTimesMs: [String: Int64] = [:]

    init(player: any FeedbackPlayer) { self.player = player }

    /// Plays the haptic, cues and loops of `frame`, as far as `settings` enables them. `nowMs` is the Unix time.
    mutating func playFrame(_ frame: Frame, settings: PlayerSettings, nowMs: Int64) {
        if settings.haptics && frame.haptic != .still { player.playHaptic(frame.haptic) }
        let mix: AudioMix = getMix(for: MixInputs(settings: settings, music: frame.music, isRaining: frame.isRaining))
        guard mix.playsCues else {
            stopLoops()
            return
        }
        for cue in frame.cues { player.executeAudioCommand(.play(cue.sound())) }
        crossfadeLoops(to: [mix.music, mix.ambience].compactMap { $0 }, nowMs: nowMs)
        stopFadedLoops(nowMs: nowMs)
    }

    /// Stops all active and fading loops. The next `playFrame` restarts those that its frame requests.
    mutating func stopLoops() {
        for soundName in activeLoopNames + fadeStartTimesMs.keys {
            player.executeAudioCommand(.stop(soundName))
        }
        activeLoopNames = []
        fadeStartTimesMs = [:]
    }

    /// Restarts the active loops after an audio interruption, such as a call, has stopped their players.
    func restartLoops() {
        for soundName in activeLoopNames { player.executeAudioCommand(.loop(soundName)) }
    }

    /// Calls the core only if `inputs` differs from the previous frame's.
    private mutating func getMix(for inputs: MixInputs) -> AudioMix {
        if let cachedMix, cachedMix.inputs == inputs { return cachedMix.mix }
        let mix: AudioMix = selectAudio(settings: inputs.settings, music: inputs.music, isRaining: inputs.isRaining)
        cachedMix = (inputs: inputs, mix: mix)
        return mix
    }

    private mutating func crossfadeLoops(to requestedNames: [String], nowMs: Int64) {
        for soundName in activeLoopNames where !requestedNames.contains(soundName) {
            fadeStartTimesMs[soundName] = nowMs
            player.executeAudioCommand(.fadeOut(soundName))
        }
        for soundName in requestedNames where !activeLoopNames.contains(soundName) {
            fadeStartTimesMs[soundName] = nil
            player.executeAudioCommand(.loop(soundName))
        }
        activeLoopNames = requestedNames
    }

    private mutating func stopFadedLoops(nowMs: Int64) {
        let fadeDurationMs: Int64 = Int64(AudioCommand.fadeDurationSeconds * millisecondsPerSecond)
        // `abs` also ends a fade when the wall clock jumps backward.
        for (soundName, startMs) in fadeStartTimesMs where abs(nowMs - startMs) >= fadeDurationMs {
            fadeStartTimesMs[soundName] = nil
            player.executeAudioCommand(.stop(soundName))
        }
    }
}
