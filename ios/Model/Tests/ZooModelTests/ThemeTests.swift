import XCTest

@testable import ZooModel

final class ThemeTests: XCTestCase {
    /// Returns an atlas in which each sprite named in `colorsBySprite` is filled with its RGBA color.
    private func makeAtlas(colorsBySprite: [String: [UInt8]]) throws -> Bitmap {
        let size = try atlasSize()
        var atlas = Bitmap(width: Int(size.width) * Artwork.atlasScale, height: Int(size.height) * Artwork.atlasScale)
        for (name, color) in colorsBySprite {
            let sprite = try XCTUnwrap(atlasSprite(name: name))
            let rowBytes = Array(repeatElement(color, count: Int(sprite.width) * Artwork.atlasScale).joined())
            for y in Int(sprite.y) * Artwork.atlasScale..<Int(sprite.y + sprite.height) * Artwork.atlasScale {
                let rowOffset = atlas.getByteOffset(x: Int(sprite.x) * Artwork.atlasScale, y: y)
                atlas.bytes.replaceSubrange(rowOffset..<rowOffset + rowBytes.count, with: rowBytes)
            }
        }
        return atlas
    }

    func testLayeredArtworkIsAlignedAtAnchorAndTinted() throws {
        let atlas = try makeAtlas(colorsBySprite: [
            "avatar/face_1": [200, 100, 0, 255], "icon/coin": [0, 0, 128, 128],
        ])
        let artwork = Artwork(sprites: ["avatar/face_1", "no/such/sprite", "icon/coin"], tint: 0xFF_00FF)
        let bitmap = try XCTUnwrap(artwork.renderBitmap(from: atlas))
        func getDiagonalPixel(at index: Int) -> [UInt8] {
            let byteOffset = bitmap.getByteOffset(x: index, y: index)
            return Array(bitmap.bytes[byteOffset...].prefix(Bitmap.bytesPerPixel))
        }

        // The 32-pixel coin is centered on the 96-pixel face, and the atlas doubles both sizes.
        XCTAssertEqual([bitmap.width, bitmap.height], [192, 192])
        XCTAssertEqual([0, 63, 128, 191].map(getDiagonalPixel), Array(repeating: [200, 0, 0, 255], count: 4))
        XCTAssertEqual([64, 127].map(getDiagonalPixel), Array(repeating: [99, 0, 128, 255], count: 2))
        XCTAssertNil(try Artwork(sprites: ["no/such/sprite"], tint: nil).renderBitmap(from: atlas))
    }

    func testFlowGeometryWrapsAndDistributesWidthForEachStyle() {
        /// Returns each cell as `[x, y, width, height]`.
        func computeCells(_ style: FlowGeometry.Style, _ widths: [Double], in width: Double?) -> [[Double]] {
            // The last item's height is inversely proportional to its width, like that of wrapping text.
            FlowGeometry(style: style, idealWidths: widths, availableWidth: width, spacing: 10) {
                $0 == widths.count - 1 ? 1000 / $1 : 5
            }
            .cells.map { [$0.origin.x, $0.origin.y, $0.size.x, $0.size.y] }
        }
        XCTAssertEqual(
            computeCells(.leading, [40, 30, 300], in: 100), [[0, 0, 40, 5], [50, 0, 30, 5], [0, 15, 100, 10]])
        XCTAssertEqual(computeCells(.justified, [40, 30], in: 100), [[0, 0, 50, 25], [60, 0, 40, 25]])
        XCTAssertEqual(computeCells(.grid(minColumnWidth: 40), [1, 1, 1], in: 110).map { $0[2] }, [50, 50, 50])
        XCTAssertEqual(
            computeCells(.justifiedGrid(minColumnWidth: 30), [1, 1, 1, 1], in: 110).map { $0[0] }, [0, 60, 0, 60])
        XCTAssertEqual(
            computeCells(.justifiedGrid(minColumnWidth: 40), [1, 1, 1], in: 110).map { $0[2] }, [50, 50, 110])
        for unboundedWidth in [nil, Double.infinity] {
            XCTAssertEqual(
                computeCells(.justified, [40, 50], in: unboundedWidth), [[0, 0, 40, 20], [50, 0, 50, 20]])
        }
        XCTAssertEqual(computeCells(.justifiedGrid(minColumnWidth: 40), [], in: 0), [])
    }

    func testNarrowChartKeepsSpacedLabelsAndTallestValue() {
        let bars = [0, 400, 1000, 200].map { ChartBar(label: "10:00", value: "\($0)", permille: $0, tone: .plain) }
        let wideColumns = ChartColumn.makeColumns(for: bars, chartWidth: 400, characterWidth: 7)
        XCTAssertEqual(wideColumns.map(\.value), [nil, "400", "1000", "200"])
        XCTAssertEqual(wideColumns.compactMap(\.label).count, 4)
        let narrowColumns = ChartColumn.makeColumns(for: bars, chartWidth: 100, characterWidth: 7)
        XCTAssertEqual(narrowColumns.map(\.value), [nil, nil, "1000", nil])
        XCTAssertEqual(narrowColumns.map(\.label), ["10:00", nil, "10:00", nil])
        XCTAssertEqual(
            ChartColumn.makeColumns(for: bars, chartWidth: 0, characterWidth: 7).compactMap(\.label).count, 1)
    }

    func testPaletteSelectsCoreColorsByToneAndEmphasis() {
        for (basePalette, appearance): (Palette, Appearance) in [(.light, .light), (.dark, .dark)] {
            for tone in Tone.allCases {
                let palette = basePalette.getCardPalette(for: tone)
                let expected = getThemePalette(appearance: appearance, tone: tone)
                let text = expected.text
                let buttons = [
                    expected.ordinaryButton, expected.primaryButton, expected.destructiveButton, expected.royalButton,
                ]
                XCTAssertEqual(palette.card, ThemeColor(hex: expected.card))
                XCTAssertEqual(
                    [.plain, .good, .caution, .bad, .royal].map(palette.getTextColor),
                    [text.plain, text.good, text.caution, text.bad, text.royal].map(ThemeColor.init))
                XCTAssertEqual(
                    [.ordinary, .primary, .destructive, .royal].map(palette.getButtonColors).map(\.background),
                    buttons.map { ThemeColor(hex: $0.face) })
            }
        }
    }
}
