package dev.isozoo.app

import android.graphics.Color
import android.os.Bundle
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.compose.setContent
import androidx.activity.enableEdgeToEdge
import androidx.core.splashscreen.SplashScreen.Companion.installSplashScreen
import dev.isozoo.ui.ZooApp
import dev.isozoo.ui.game.AppPhase

/** The app's only activity. It shows the shared UI for the application's game. */
class MainActivity : ComponentActivity() {
    override fun onCreate(savedInstanceState: Bundle?) {
        val zooApplication = application as ZooApplication
        zooApplication.activityTracker.trackActivity(this)
        val host = zooApplication.host
        installSplashScreen().setKeepOnScreenCondition { host.phase == AppPhase.Loading }
        // The UI always draws a dark gradient behind the status bar.
        enableEdgeToEdge(statusBarStyle = SystemBarStyle.dark(Color.TRANSPARENT))
        super.onCreate(savedInstanceState)
        setContent { ZooApp(host) }
    }
}
