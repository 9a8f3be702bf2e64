/// An operation on a file in `assets/sounds`. The associated value is the file name without `.wav`.
public enum AudioCommand: Equatable, Sendable {
    /// Plays the sound once from its start.
    case play(String)
    /// Fades the sound in and repeats it indefinitely.
    case loop(String)
    /// Fades the sound's volume to 0. It keeps playing until `stop`.
    case fadeOut(String)
    /// Stops the sound immediately.
    case stop(String)

    /// The duration of a fade in either direction.
    public static let fadeDurationSeconds: Double = 1
}
