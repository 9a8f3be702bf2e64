package dev.isozoo.app.support

import androidx.work.testing.WorkManagerTestInitHelper
import dev.isozoo.app.ZooApplication
import dev.isozoo.app.store.createStore
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.store.Store
import dev.isozoo.ui.support.TestClock
import dev.isozoo.ui.support.TestIoDispatcher
import dev.isozoo.ui.support.discardWithoutSaving

/** The real application, with a clock, an I/O dispatcher and a store that a test controls. */
class TestApplication : ZooApplication() {
    val clock = TestClock()
    val ioDispatcher = TestIoDispatcher()

    /** Replaces the debug build's store, if it is set before the first launch. */
    var storeOverride: Store? = null
    private var runningHost: GameHost? = null

    override val host
        get() = runningHost
            ?: createHost(clock, ioDispatcher, storeOverride ?: createStore(this)).also { runningHost = it }

    override fun onCreate() {
        super.onCreate()
        WorkManagerTestInitHelper.initializeTestWorkManager(this)
    }

    /** Discards everything in memory, without a checkpoint. */
    fun simulateProcessDeath() {
        runningHost?.discardWithoutSaving(ioDispatcher)
        runningHost = null
    }
}
