import Foundation

/// The factor between Apple's time intervals, in seconds, and the core's, in milliseconds.
public let millisecondsPerSecond: Double = 1000

extension Date {
    /// Milliseconds since the Unix epoch, rounded to the nearest integer.
    public var unixTimeMs: Int64 { Int64((timeIntervalSince1970 * millisecondsPerSecond).rounded()) }
}
