import Dispatch

/// Starts asynchronous operations on the main actor and tracks them until they complete.
@MainActor
final class TaskScheduler {
    /// Identifies a queue whose tasks run one at a time, in FIFO order.
    enum SerialQueue {
        case store, reminders, saveFile
    }

    private var runningTasks: [Int: Task<Void, Never>] = [:]
    private var lastTaskId: Int = 0
    private var queueTails: [SerialQueue: Task<Void, Never>] = [:]

    /// Runs `operation` after all earlier tasks on `queue`. If `queue` is `nil`, it waits for no other task.
    func enqueueTask(on queue: SerialQueue? = nil, _ operation: @escaping @MainActor () async -> Void) {
        lastTaskId += 1
        let taskId: Int = lastTaskId
        let previousTask: Task<Void, Never>? = queue.flatMap { queueTails[$0] }
        runningTasks[taskId] = Task {
            await previousTask?.value
            await operation()
            runningTasks[taskId] = nil
        }
        if let queue { queueTails[queue] = runningTasks[taskId] }
    }

    /// Returns when no task is running, including tasks that were enqueued during the wait.
    func waitUntilIdle() async {
        while let task = runningTasks.values.first { await task.value }
    }
}

/// Runs the blocking `operation` on a Dispatch queue, and returns its result or rethrows its error.
/// Swift's cooperative thread pool is avoided because its threads must not block on I/O.
public func runOffMainThread<Value: Sendable>(_ operation: @escaping @Sendable () throws -> Value) async throws -> Value
{
    try await withCheckedThrowingContinuation { continuation in
        DispatchQueue.global(qos: .userInitiated).async { continuation.resume(with: Result(catching: operation)) }
    }
}
