package dev.isozoo.app.platform

import android.app.Activity
import androidx.activity.ComponentActivity
import androidx.lifecycle.DefaultLifecycleObserver
import androidx.lifecycle.LifecycleOwner

/** Gives application-scoped objects the current activity without leaking it. Use it on the main thread. */
class ActivityTracker : DefaultLifecycleObserver {
    /** The most recently tracked activity, or null once it is destroyed. */
    var currentActivity: Activity? = null
        private set

    /** Sets [currentActivity] to [activity] until it is destroyed. */
    fun trackActivity(activity: ComponentActivity) {
        currentActivity = activity
        activity.lifecycle.addObserver(this)
    }

    override fun onDestroy(owner: LifecycleOwner) {
        if (owner === currentActivity) currentActivity = null
    }
}
