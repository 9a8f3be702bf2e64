import XCTest

@testable import ZooModel

@MainActor
private final class FakeBufferAllocator: BufferAllocator {
    final class Buffer {
        var bytes: [UInt8] = []
    }

    var allocationCount = 0

    func makeBuffer(length: Int) -> Buffer {
        allocationCount += 1
        let buffer = Buffer()
        buffer.bytes = [UInt8](repeating: 0, count: length)
        return buffer
    }

    func copyBytes(_ bytes: UnsafeRawBufferPointer, to buffer: Buffer) {
        buffer.bytes.withUnsafeMutableBytes { $0.copyMemory(from: bytes) }
    }
}

/// Mirrors the layout of `Sprite` in Sprites.metal.
private struct ShaderSprite {
    let edges: SIMD4<Float>
    let source: SIMD4<UInt16>
    let tint: UInt32
    let padding: UInt32
}

extension BatchUniforms {
    /// Applies the vertex shader's transform to `corner`.
    fileprivate func transformToClipSpace(_ corner: SIMD2<Float>) -> SIMD2<Float> { corner * scale + offset }
}

extension SpriteBatch<FakeBufferAllocator.Buffer> {
    fileprivate var sprites: [ShaderSprite] {
        buffer.bytes.withUnsafeBytes { bytes in
            (0..<spriteCount).map {
                bytes.loadUnaligned(fromByteOffset: $0 * MemoryLayout<ShaderSprite>.stride, as: ShaderSprite.self)
            }
        }
    }
}

@MainActor
final class SceneTests: XCTestCase, @unchecked Sendable {
    func testShaderStructLayoutsMatchUploadedData() async throws {
        XCTAssertEqual([\BatchUniforms.scale, \.offset, \.tint].map(MemoryLayout.offset), [0, 8, 16])
        XCTAssertEqual([MemoryLayout<BatchUniforms>.size, MemoryLayout<ShaderSprite>.stride], [32, 32])

        let model = try await AppDriver.launchWithSavedGame(testCase: self).model
        var batcher = SceneBatcher(allocator: FakeBufferAllocator())
        let uploadedSprites = try XCTUnwrap(batcher.buildDrawList(for: model).batches.last).sprites
        XCTAssertGreaterThan(uploadedSprites.count, 20)
        XCTAssertEqual(uploadedSprites.map(\.edges), model.frame.sprites.map(\.edges))
        XCTAssertEqual(uploadedSprites.map(\.source), model.frame.sprites.map(\.source))
        XCTAssertEqual(uploadedSprites.map(\.tint), model.frame.sprites.map(\.tint))
    }

    func testBatchUniformsMapViewportCornersToClipSpace() async {
        let uniforms = BatchUniforms(scale: 2, offset: [100, 50], tint: 0x33FF_0066, viewportSize: [400, 200])
        let corners: [SIMD2<Float>] = [[-50, -25], [150, 75]]
        XCTAssertEqual(corners.map(uniforms.transformToClipSpace), [[-1, 1], [1, -1]])
        XCTAssertEqual(uniforms.tint, [1, 0, 0.4, 0.2])
    }

    func testGroundSpriteIsDrawnAtScreenPointOfItsTile() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        var batcher = SceneBatcher(allocator: FakeBufferAllocator())
        let normalizedPoint = try app.getScreenPoint(of: makeTile(x: 69, y: 122)) / app.model.mapControls.viewportSize
        let scaledPoint: SIMD2<Float> = normalizedPoint * SIMD2<Float>(2, -2)
        let expectedClipPoint: SIMD2<Float> = scaledPoint + SIMD2<Float>(-1, 1)
        let distances = try batcher.buildDrawList(for: app.model).batches.dropLast().flatMap { batch in
            batch.sprites.map { sprite -> Float in
                let center: SIMD2<Float> = (sprite.edges.lowHalf + sprite.edges.highHalf) / Float(2)
                let difference: SIMD2<Float> = batch.uniforms.transformToClipSpace(center) - expectedClipPoint
                return difference.length
            }
        }
        XCTAssertLessThan(try XCTUnwrap(distances.min()), 0.005)
    }

    func testSteadyFramesRotateRingBuffersWithoutAllocating() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        let allocator = FakeBufferAllocator()
        var batcher = SceneBatcher(allocator: allocator)
        func collectBuffersOfFourFrames() throws -> Set<ObjectIdentifier> {
            Set(
                try (0..<4).map { _ in
                    try app.advanceFrame()
                    return ObjectIdentifier(try XCTUnwrap(batcher.buildDrawList(for: app.model).batches.last).buffer)
                })
        }
        let initialBuffers = try collectBuffersOfFourFrames()
        let initialAllocationCount = allocator.allocationCount
        XCTAssertEqual(initialBuffers.count, 4)
        XCTAssertEqual(try collectBuffersOfFourFrames(), initialBuffers)
        XCTAssertEqual(allocator.allocationCount, initialAllocationCount)
    }

    func testGroundCacheUpdatesAfterEditProfileSwitchAndZoom() async throws {
        let app = try await AppDriver.launchWithSavedGame(testCase: self)
        var batcher = SceneBatcher(allocator: FakeBufferAllocator())
        func getGroundBytes(_ batcher: inout SceneBatcher<FakeBufferAllocator>) throws -> [[UInt8]] {
            try batcher.buildDrawList(for: app.model).batches.dropLast().map(\.buffer.bytes)
        }
        let changes: [() throws -> Void] = [
            {
                try app.model.dispatchAction(.equip(tool: .path))
                try app.dragMap(
                    from: app.getScreenPoint(of: makeTile(x: 69, y: 122)),
                    to: app.getScreenPoint(of: makeTile(x: 71, y: 122)))
                try app.model.dispatchAction(.place)
            },
            {
                let profile = try XCTUnwrap(app.game.perform(command: .addProfile(name: "Bo")).profile)
                try app.model.dispatchAction(.perform(command: .switchProfile(profile: profile)))
            },
            { try app.model.stage.pinch(x: 0, y: 0, factor: 0.1) },
        ]
        for change in changes {
            let previousBytes = try getGroundBytes(&batcher)
            try change()
            try app.advanceFrame()
            var uncachedBatcher = SceneBatcher(allocator: FakeBufferAllocator())
            XCTAssert(try getGroundBytes(&batcher) == getGroundBytes(&uncachedBatcher))
            XCTAssert(try getGroundBytes(&batcher) != previousBytes)
        }
    }
}
