package dev.isozoo.app.store

import dev.isozoo.app.ZooApplication
import dev.isozoo.ui.store.FakeStore
import dev.isozoo.ui.store.Store

/** Returns the store of a debug build, which charges nothing. */
fun createStore(application: ZooApplication): Store = FakeStore(application.filesDir.resolve("fake-store"))
