package dev.isozoo.app.platform

import android.Manifest
import android.content.ActivityNotFoundException
import android.os.Build
import androidx.activity.compose.LocalActivity
import androidx.activity.compose.rememberLauncherForActivityResult
import androidx.activity.result.contract.ActivityResultContracts.CreateDocument
import androidx.activity.result.contract.ActivityResultContracts.OpenDocument
import androidx.activity.result.contract.ActivityResultContracts.RequestPermission
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.core.app.ShareCompat
import dev.isozoo.AppText
import dev.isozoo.getAppConstants
import dev.isozoo.ui.game.GameHost
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.platform.SystemActions
import kotlinx.coroutines.CoroutineDispatcher

/** Returns the actions that open the system's share sheet, document picker and permission dialog. */
@Composable
internal fun rememberAndroidSystemActions(
    host: GameHost,
    session: GameSession,
    ioDispatcher: CoroutineDispatcher,
): SystemActions {
    val activity = checkNotNull(LocalActivity.current) { "LocalActivity is null: ZooApp must be in an activity" }
    val saveTransfer = remember(session) { SaveTransfer(activity.applicationContext, host, session, ioDispatcher) }
    val exportLauncher = rememberLauncherForActivityResult(CreateDocument(SAVE_MIME_TYPE), saveTransfer::finishExport)
    val importLauncher = rememberLauncherForActivityResult(OpenDocument()) { sourceUri ->
        if (sourceUri != null) saveTransfer.importSave(sourceUri)
    }
    val permissionLauncher = rememberLauncherForActivityResult(RequestPermission()) {
        if (!host.platform.areNotificationsAllowed) session.disableReminders()
    }

    return remember(session) {
        object : SystemActions {
            override fun shareText(text: String): Unit = host.startExternalActivity {
                ShareCompat.IntentBuilder(activity).setType("text/plain").setText(text).startChooser()
            }

            override suspend fun exportSave() {
                if (!saveTransfer.beginExport()) return
                host.startExternalActivity { exportLauncher.launch(getAppConstants().exportFileName) }
            }

            // Document providers report different MIME types for a save, so all are accepted. The core validates it.
            override suspend fun importSave(): Unit = host.startExternalActivity {
                importLauncher.launch(arrayOf("*/*"))
            }

            override fun requestNotificationPermission() {
                if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
                    host.startExternalActivity { permissionLauncher.launch(Manifest.permission.POST_NOTIFICATIONS) }
                } else {
                    // Before Android 13 there is no runtime permission: the player has blocked notifications.
                    session.disableReminders()
                }
            }
        }
    }
}

/** Runs [start], and shows a message if no installed app handles its intent. */
internal inline fun GameHost.startExternalActivity(start: () -> Unit) {
    try {
        start()
    } catch (_: ActivityNotFoundException) {
        showMessage(AppText.NO_HANDLER_APP)
    }
}

private const val SAVE_MIME_TYPE: String = "application/octet-stream"
