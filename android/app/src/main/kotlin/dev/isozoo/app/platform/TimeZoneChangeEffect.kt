package dev.isozoo.app.platform

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import androidx.compose.runtime.Composable
import androidx.compose.ui.platform.LocalContext
import androidx.lifecycle.compose.LifecycleStartEffect
import dev.isozoo.ui.game.GameSession

/** Makes [session] read the clock again when the time zone changes while the activity is started. */
@Composable
internal fun TimeZoneChangeEffect(session: GameSession) {
    val context = LocalContext.current
    LifecycleStartEffect(session) {
        val receiver = object : BroadcastReceiver() {
            override fun onReceive(context: Context, intent: Intent): Unit = session.resume()
        }
        context.registerReceiver(receiver, IntentFilter(Intent.ACTION_TIMEZONE_CHANGED))
        onStopOrDispose { context.unregisterReceiver(receiver) }
    }
}
