private let permilleScale: Double = 1000

/// Returns the magnitude of `permille` as a bar's fill fraction, clamped to `0...1`.
public func computeFillFraction(permille: Int32) -> Double { min(abs(Double(permille)) / permilleScale, 1) }
