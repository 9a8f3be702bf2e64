import Foundation

extension Moment {
    /// Creates a moment at `date` in `timeZone`, with no uptime. The core uses the UTC offset if its time zone
    /// database lacks the identifier, which an iOS update can cause.
    public init(date: Date, timeZone: TimeZone) {
        self.init(
            wallMs: date.unixTimeMs, zone: timeZone.identifier,
            utcOffsetSeconds: Int32(timeZone.secondsFromGMT(for: date)))
    }
}
