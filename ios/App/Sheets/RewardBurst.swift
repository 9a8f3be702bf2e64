import SwiftUI
import ZooModel

/// Plays a burst of coins over the sheet whenever `GameModel.sheetRewardCount` changes.
struct RewardBurst: View {
    @Environment(GameModel.self) private var model: GameModel
    @Environment(\.reducesMotion) private var reducesMotion: Bool
    /// The identity of the latest burst. A new value restarts the animation.
    @State private var burstId: Int?

    var body: some View {
        ZStack {
            if let burstId, !reducesMotion { ParticleBurst().id(burstId) }
        }
        .allowsHitTesting(false)
        .onChange(of: model.sheetRewardCount) { burstId = model.sheetRewardCount }
    }
}

private struct ParticleBurst: View {
    private static let particleCount: Int = 36
    private static let radius: Double = 210
    /// Successive multiples of this angle distribute any number of particles evenly over a disc.
    private static let goldenAngleDegrees: Double = 137.5
    /// One particle in this many is a sparkle, and the others are coins.
    private static let sparkleInterval: Int = 3
    private static let coinFrameCount: Int = 6

    @State private var hasAppeared: Bool = false

    var body: some View {
        ZStack {
            ForEach(0..<Self.particleCount, id: \.self) { makeParticle(index: $0) }
        }
        .animation(.easeOut(duration: 1.1), value: hasAppeared)
        .opacity(hasAppeared ? 0 : 1)
        .animation(.easeOut(duration: 0.4).delay(0.7), value: hasAppeared)
        .onAppear { hasAppeared = true }
    }

    private func makeParticle(index: Int) -> some View {
        let areaFraction: Double = Double(index + 1) / Double(Self.particleCount)
        let distance: Double = Self.radius * areaFraction.squareRoot()
        let isSparkle: Bool = index.isMultiple(of: Self.sparkleInterval)
        let sprite: String = isSparkle ? "effect/sparkle" : "effect/coin/\(index % Self.coinFrameCount)"
        return ArtworkView(Artwork(sprite: sprite), size: 26)
            .offset(y: hasAppeared ? CGFloat(distance) : 0)
            .rotationEffect(.degrees(Double(index) * Self.goldenAngleDegrees))
    }
}
