import Darwin
import Foundation
import ZooModel

/// The device's wall clock, time zone and uptime.
enum DeviceClock {
    private static let nanosecondsPerMillisecond: UInt64 = 1_000_000
    private static let bootIdCapacityBytes: Int = 64

    /// A UUID that changes at each reboot, or `nil` if iOS denies access to it.
    private static let bootId: String? = {
        var bytes: [UInt8] = [UInt8](repeating: 0, count: bootIdCapacityBytes)
        var byteCount: Int = bytes.count
        guard sysctlbyname("kern.bootsessionuuid", &bytes, &byteCount, nil, 0) == 0 else { return nil }
        return String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
    }()

    /// Returns the current time. It omits the uptime if `bootId` is `nil`, since a reboot would then go undetected.
    static func readClock() -> Moment {
        var now: Moment = Moment(date: Date(), timeZone: .autoupdatingCurrent)
        guard let bootId else { return now }
        now.boot = bootId
        // CLOCK_MONOTONIC_RAW keeps counting while the device sleeps.
        now.uptimeMs = Int64(clock_gettime_nsec_np(CLOCK_MONOTONIC_RAW) / nanosecondsPerMillisecond)
        return now
    }
}
