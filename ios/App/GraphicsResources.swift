import CoreGraphics
import Observation
import UIKit
import ZooModel

/// The sprite atlas, as a texture for the map and as cached images for the views.
@MainActor @Observable
final class GraphicsResources {
    /// Bounds the cache, because the number of avatar combinations is very large.
    private static let maxCachedImageCount: Int = 400

    let renderer: SpriteRenderer
    private let atlas: Bitmap
    @ObservationIgnored private var imageCache: [Artwork: CGImage] = [:]

    private init(mipLevels: [Bitmap]) throws {
        renderer = try SpriteRenderer(mipLevels: mipLevels)
        atlas = mipLevels[0]
    }

    /// Decodes the atlas off the main thread. Throws if that or the Metal setup fails.
    static func loadFromBundle() async throws -> GraphicsResources {
        let mipLevels: [Bitmap] = try await runOffMainThread { try ["atlas@2x", "atlas@1x"].map(Bitmap.decodePNG) }
        return try GraphicsResources(mipLevels: mipLevels)
    }

    /// Returns the image of `artwork`, or `nil` if the atlas has none of its sprites.
    func getImage(for artwork: Artwork) -> CGImage? {
        if let cachedImage = imageCache[artwork] { return cachedImage }
        if imageCache.count >= Self.maxCachedImageCount { imageCache.removeAll() }
        var bitmap: Bitmap? = try? artwork.renderBitmap(from: atlas)
        imageCache[artwork] = bitmap?.withGraphicsContext { $0?.makeImage() }
        return imageCache[artwork]
    }
}

extension Bitmap {
    fileprivate static func decodePNG(resourceName: String) throws -> Bitmap {
        guard let fileURL = Bundle.main.url(forResource: resourceName, withExtension: "png"),
            let image = UIImage(data: try Data(contentsOf: fileURL))?.cgImage
        else { throw AppError.graphicsUnavailable }
        var bitmap: Bitmap = Bitmap(width: image.width, height: image.height)
        try bitmap.withGraphicsContext { context in
            guard let context else { throw AppError.graphicsUnavailable }
            context.draw(image, in: CGRect(x: 0, y: 0, width: image.width, height: image.height))
        }
        return bitmap
    }

    /// Calls `body` with a context backed by `bytes`. The context must not escape `body`.
    fileprivate mutating func withGraphicsContext<Value>(_ body: (CGContext?) throws -> Value) rethrows -> Value {
        // The closure captures copies, because reading `self` would overlap the exclusive access to `bytes`.
        try bytes.withUnsafeMutableBytes { [width, height, bytesPerRow] pixels in
            let context: CGContext? = CGContext(
                data: pixels.baseAddress, width: width, height: height, bitsPerComponent: UInt8.bitWidth,
                bytesPerRow: bytesPerRow, space: CGColorSpaceCreateDeviceRGB(),
                bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
            return try body(context)
        }
    }
}
