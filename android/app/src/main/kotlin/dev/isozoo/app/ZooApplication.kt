package dev.isozoo.app

import android.app.Application
import dev.isozoo.app.platform.ActivityTracker
import dev.isozoo.app.platform.AndroidPlatform
import dev.isozoo.app.platform.DeviceClock
import dev.isozoo.app.store.createStore
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.platform.Clock
import dev.isozoo.ui.store.Store
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.SupervisorJob

/** Owns the game, so that it outlives every activity and the save is opened once per process. */
open class ZooApplication : Application() {
    val activityTracker: ActivityTracker = ActivityTracker()

    /** Created on first use, so that a process that only posts a reminder does not open the save. */
    open val host: GameHost by lazy { createHost(DeviceClock(this), Dispatchers.IO, createStore(this)) }

    /** Returns a host that starts to load the save. All its disk access runs on [ioDispatcher]. */
    protected fun createHost(clock: Clock, ioDispatcher: CoroutineDispatcher, store: Store): GameHost {
        val scope = CoroutineScope(SupervisorJob() + Dispatchers.Main.immediate)
        val platform = AndroidPlatform(this, activityTracker, scope, ioDispatcher)
        return GameHost(platform, clock, ioDispatcher, store, scope)
    }
}
