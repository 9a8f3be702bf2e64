package dev.isozoo.ui.game

import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.rememberUpdatedState
import androidx.lifecycle.Lifecycle
import androidx.lifecycle.compose.LocalLifecycleOwner
import androidx.lifecycle.repeatOnLifecycle
import dev.isozoo.HostRequest
import dev.isozoo.ui.platform.SystemActions

/** Executes the core's requests for [session], in order, while the app is visible. */
@Composable
internal fun HostRequestHandler(host: GameHost, session: GameSession) {
    val lifecycle = LocalLifecycleOwner.current.lifecycle
    val systemActions by rememberUpdatedState(host.platform.rememberSystemActions(host, session))
    LaunchedEffect(session) {
        lifecycle.repeatOnLifecycle(Lifecycle.State.STARTED) {
            for (request in session.requests) host.executeRequest(request, session, systemActions)
        }
    }
}

private suspend fun GameHost.executeRequest(request: HostRequest, session: GameSession, systemActions: SystemActions) {
    when (request) {
        is HostRequest.Purchase -> purchaseCoordinator.startPurchase()

        HostRequest.QueryStore -> purchaseCoordinator.refreshPurchases()

        HostRequest.RestorePurchases -> purchaseCoordinator.restorePurchases()

        HostRequest.ManageSubscription -> store.showManagement()

        is HostRequest.Share -> systemActions.shareText(request.text)

        HostRequest.ExportSave -> systemActions.exportSave()

        HostRequest.ImportSave -> systemActions.importSave()

        HostRequest.RunTasks -> session.runTasks()

        is HostRequest.StoreSettings -> {
            applySettings(session, request.settings)
            val needsPermission = request.settings.notifications && !platform.areNotificationsAllowed
            if (needsPermission) systemActions.requestNotificationPermission()
        }
    }
}
