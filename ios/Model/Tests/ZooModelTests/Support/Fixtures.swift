import Foundation
import XCTest
import ZooModel

let secondMs: Int64 = 1000
let minuteMs = 60 * secondMs
let hourMs = 60 * minuteMs
let dayMs = 24 * hourMs

let repositoryRoot = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
    "../../../../.."
).standardized

func makeTile(x: Int32, y: Int32) -> Picked { .tile(position: Position(x: x, y: y)) }

/// Returns the built-in rules. Each of `overrides`, in the form `key = value`, replaces the first line with its key.
func makeRules(overriding overrides: String...) throws -> String {
    let rulesURL = repositoryRoot.appendingPathComponent("assets/rules.toml")
    var lines = try String(contentsOf: rulesURL, encoding: .utf8).components(separatedBy: "\n")
    for override in overrides {
        let prefix = override.prefix { $0 != "=" } + "="
        let lineIndex = try XCTUnwrap(lines.firstIndex { $0.hasPrefix(prefix) }, "no rule starts with '\(prefix)'")
        lines[lineIndex] = override
    }
    return lines.joined(separator: "\n")
}
