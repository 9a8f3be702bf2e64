package dev.isozoo.ui.support

import kotlinx.coroutines.CoroutineDispatcher
import java.util.concurrent.Executors
import java.util.concurrent.Phaser
import kotlin.coroutines.CoroutineContext

/** A dispatcher on real threads, which a test can wait for or pause. */
class TestIoDispatcher : CoroutineDispatcher() {
    private val executor = Executors.newCachedThreadPool()
    private val runningTasks = Phaser(1)
    private val deferredTasks = mutableListOf<Runnable>()
    private var isPaused = false

    @Synchronized
    override fun dispatch(context: CoroutineContext, block: Runnable) {
        if (isPaused) deferredTasks += block else startTask(block)
    }

    /** Blocks until no task is running. */
    fun awaitIdle() {
        runningTasks.arriveAndAwaitAdvance()
    }

    /** Runs [action], and defers the tasks that are dispatched meanwhile until it returns. */
    fun runPaused(action: () -> Unit) {
        synchronized(this) { isPaused = true }
        try {
            action()
        } finally {
            resumeTasks()
        }
    }

    @Synchronized
    private fun resumeTasks() {
        isPaused = false
        deferredTasks.forEach(::startTask)
        deferredTasks.clear()
    }

    private fun startTask(task: Runnable) {
        runningTasks.register()
        executor.execute {
            try {
                task.run()
            } finally {
                runningTasks.arriveAndDeregister()
            }
        }
    }
}
