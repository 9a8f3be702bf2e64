package dev.isozoo.app.store

import dev.isozoo.app.ZooApplication
import dev.isozoo.ui.store.Store

/** Returns the store of a release build, which is Google Play. */
fun createStore(application: ZooApplication): Store =
    PlayStore(application) { listener -> createBillingClient(application, listener) }
