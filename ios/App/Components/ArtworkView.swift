import SwiftUI
import ZooModel

/// Draws `artwork` scaled to fit a square of `size` points. It is decorative, so VoiceOver ignores it.
struct ArtworkView: View {
    /// The magnification above which a small sprite looks blurred.
    private static let maxPointsPerPixel: CGFloat = 0.85

    private let artwork: Artwork?
    private let size: CGFloat
    @Environment(GraphicsResources.self) private var graphics: GraphicsResources

    init(_ artwork: Artwork?, size: CGFloat) {
        self.artwork = artwork
        self.size = size
    }

    var body: some View {
        if let artwork, let image = graphics.getImage(for: artwork) {
            let maxImageSize: CGFloat = CGFloat(max(image.width, image.height)) * Self.maxPointsPerPixel
            let imageSize: CGFloat = min(size, maxImageSize)
            Image(decorative: image, scale: CGFloat(Artwork.atlasScale))
                .resizable()
                .scaledToFit()
                .frame(width: imageSize, height: imageSize)
                .frame(width: size, height: size)
        }
    }
}
