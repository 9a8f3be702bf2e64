import SwiftUI

/// A `ForEach` that identifies each view by its index, for the core's records, which have no ids.
struct IndexedForEach<Element, Content: View>: View {
    private let elements: [Element]
    private let content: (Element) -> Content

    init(_ elements: [Element], @ViewBuilder content: @escaping (Element) -> Content) {
        self.elements = elements
        self.content = content
    }

    var body: some View {
        ForEach(Array(elements.enumerated()), id: \.offset) { content($0.element) }
    }
}
