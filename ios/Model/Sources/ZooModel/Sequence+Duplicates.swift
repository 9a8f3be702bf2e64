extension Sequence {
    /// Returns the first element for each distinct result of `getKey`, in the original order.
    func removingDuplicates<Key: Hashable>(by getKey: (Element) -> Key) -> [Element] {
        var visitedKeys: Set<Key> = []
        return filter { visitedKeys.insert(getKey($0)).inserted }
    }
}
