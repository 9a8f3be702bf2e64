import Metal
import MetalKit
import ZooModel

/// Renders the scene with Metal: one instanced draw call per ground chunk, and one for all other sprites.
@MainActor
final class SpriteRenderer: BufferAllocator {
    // These must match the `buffer` and `texture` attributes in Sprites.metal.
    private static let spriteBufferIndex: Int = 0
    private static let uniformsBufferIndex: Int = 1
    private static let atlasTextureIndex: Int = 0
    private static let verticesPerSprite: Int = 4

    let device: any MTLDevice
    private let commandQueue: any MTLCommandQueue
    private let pipeline: any MTLRenderPipelineState
    private let atlas: any MTLTexture

    /// `mipLevels` holds the atlas at 2x, then at 1x. Throws if a Metal resource cannot be created.
    init(mipLevels: [Bitmap]) throws {
        let textureDescriptor: MTLTextureDescriptor = MTLTextureDescriptor.texture2DDescriptor(
            pixelFormat: .rgba8Unorm, width: mipLevels[0].width, height: mipLevels[0].height, mipmapped: false)
        textureDescriptor.mipmapLevelCount = mipLevels.count
        guard let device = MTLCreateSystemDefaultDevice(), let commandQueue = device.makeCommandQueue(),
            let shaderLibrary = device.makeDefaultLibrary(),
            let atlas = device.makeTexture(descriptor: textureDescriptor)
        else { throw AppError.graphicsUnavailable }
        for (level, bitmap) in mipLevels.enumerated() {
            atlas.replace(
                region: MTLRegionMake2D(0, 0, bitmap.width, bitmap.height), mipmapLevel: level, withBytes: bitmap.bytes,
                bytesPerRow: bitmap.bytesPerRow)
        }

        let pipelineDescriptor: MTLRenderPipelineDescriptor = MTLRenderPipelineDescriptor()
        pipelineDescriptor.vertexFunction = shaderLibrary.makeFunction(name: "transformSpriteVertex")
        pipelineDescriptor.fragmentFunction = shaderLibrary.makeFunction(name: "shadeSpriteFragment")
        let colorAttachment: MTLRenderPipelineColorAttachmentDescriptor = pipelineDescriptor.colorAttachments[0]
        colorAttachment.pixelFormat = .bgra8Unorm
        colorAttachment.isBlendingEnabled = true
        colorAttachment.destinationRGBBlendFactor = .oneMinusSourceAlpha
        colorAttachment.destinationAlphaBlendFactor = .oneMinusSourceAlpha

        pipeline = try device.makeRenderPipelineState(descriptor: pipelineDescriptor)
        self.device = device
        self.commandQueue = commandQueue
        self.atlas = atlas
    }

    func makeBuffer(length: Int) throws -> any MTLBuffer {
        guard let buffer = device.makeBuffer(length: length, options: .storageModeShared) else {
            throw AppError.graphicsUnavailable
        }
        return buffer
    }

    func copyBytes(_ bytes: UnsafeRawBufferPointer, to buffer: any MTLBuffer) {
        UnsafeMutableRawBufferPointer(start: buffer.contents(), count: buffer.length).copyMemory(from: bytes)
    }

    /// Renders the latest frame of `model` into `view`. Skips the frame if a drawable or a buffer is unavailable.
    func drawFrame(of model: GameModel, batcher: inout SceneBatcher<SpriteRenderer>, in view: MTKView) {
        guard let passDescriptor = view.currentRenderPassDescriptor, let drawable = view.currentDrawable,
            let drawList = try? batcher.buildDrawList(for: model), let commandBuffer = commandQueue.makeCommandBuffer()
        else { return }
        passDescriptor.colorAttachments[0].clearColor = MTLClearColorMake(
            Double(drawList.clearColor.x), Double(drawList.clearColor.y), Double(drawList.clearColor.z), 1)
        guard let encoder = commandBuffer.makeRenderCommandEncoder(descriptor: passDescriptor) else { return }
        encoder.setRenderPipelineState(pipeline)
        encoder.setFragmentTexture(atlas, index: Self.atlasTextureIndex)
        for batch in drawList.batches {
            var uniforms: BatchUniforms = batch.uniforms
            encoder.setVertexBuffer(batch.buffer, offset: 0, index: Self.spriteBufferIndex)
            encoder.setVertexBytes(&uniforms, length: MemoryLayout<BatchUniforms>.size, index: Self.uniformsBufferIndex)
            encoder.drawPrimitives(
                type: .triangleStrip, vertexStart: 0, vertexCount: Self.verticesPerSprite,
                instanceCount: batch.spriteCount)
        }
        encoder.endEncoding()
        commandBuffer.present(drawable)
        commandBuffer.commit()
    }
}
