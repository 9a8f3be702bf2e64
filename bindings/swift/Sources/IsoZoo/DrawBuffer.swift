import Foundation

/// A byte buffer that the core draws into. Its allocation is reused across calls.
struct DrawBuffer {
    private(set) var bytes: Data

    init(capacity: Int) { bytes = Data(count: capacity) }

    /// Calls `draw` with the buffer and returns the number of bytes that it wrote.
    /// If the core reports that the buffer is too small, grows the buffer and calls `draw` again.
    @discardableResult
    mutating func fillBytes(using draw: (inout Data) throws -> Int32) throws -> Int {
        while true {
            do {
                return Int(try draw(&bytes))
            } catch GameError.OutOfRange("buffer", _, let requiredByteCount, _) {
                // Without spare capacity, a growing crowd would cause a reallocation on every frame.
                let spareByteCount: Int64 = requiredByteCount / 2
                bytes = Data(count: Int(requiredByteCount + spareByteCount))
            }
        }
    }

    /// Reads a value at `byteOffset` in native byte order. The core and all Apple devices are little-endian.
    func readValue<Value: BitwiseCopyable>(at byteOffset: Int, as type: Value.Type = Value.self) -> Value {
        bytes.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: byteOffset, as: type) }
    }

    /// Reads the signed 32-bit integer at `byteOffset`.
    func readInt(at byteOffset: Int) -> Int { Int(readValue(at: byteOffset, as: Int32.self)) }
}
