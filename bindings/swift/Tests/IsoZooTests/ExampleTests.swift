import XCTest

final class ExampleTests: XCTestCase {
    func testDocumentedExampleCreatesGameAndReopensIt() throws {
        let path = try makeSavePath()
        var messages: [String] = []
        try play(path: path, clock: { makeMoment(elapsedMs: 0) }, show: { messages.append($0) })
        XCTAssertEqual(messages, ["Built for 100 coins"])

        try play(path: path, clock: { makeMoment(elapsedMs: 8 * hourMs) }, show: { messages.append($0) })
        XCTAssert(messages[messages.count - 2].hasPrefix("You earned "), "\(messages)")
        XCTAssert(messages[messages.count - 1].hasPrefix("TILE_OCCUPIED: "), "\(messages)")
    }
}
