/// A block with the identity under which SwiftUI keeps its view's state.
public struct IdentifiedBlock: Identifiable, Sendable {
    /// A block's identity within its sheet.
    public enum Identity: Hashable, Sendable {
        /// A stateless block, identified by its index in `Sheet.blocks`.
        case index(Int)
        /// A text field or slider, identified by its action.
        case input(Action)
        /// A chart, identified by its title.
        case chart(title: String)
    }

    /// The block's identity.
    public let id: Identity
    /// The block to render.
    public let block: Block
}

extension Sheet {
    /// `blocks` with identities. A stateful block's identity is independent of its index, so inserting or removing a
    /// row does not clear a text field, cancel a slider drag or restart a chart's animation.
    public var identifiedBlocks: [IdentifiedBlock] {
        blocks.enumerated().map { index, block in
            let id: IdentifiedBlock.Identity =
                switch block {
                case .field(_, _, _, _, let submitControl): .input(submitControl.action)
                case .dial(_, _, _, _, _, let action): .input(action)
                case .chart(let title, _, _): .chart(title: title)
                default: .index(index)
                }
            return IdentifiedBlock(id: id, block: block)
        }
    }
}
