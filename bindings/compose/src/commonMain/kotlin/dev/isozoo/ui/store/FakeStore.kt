package dev.isozoo.ui.store

import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import dev.isozoo.BillingPeriod
import dev.isozoo.PurchaseState
import dev.isozoo.StoreOffer
import dev.isozoo.StorePurchase
import dev.isozoo.ui.platform.logWarning
import dev.isozoo.ui.platform.readProperties
import dev.isozoo.ui.platform.writeProperties
import dev.isozoo.vipProduct
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.receiveAsFlow
import java.io.File
import java.io.IOException
import java.util.UUID

/**
 * A store that charges nothing, for the desktop and for debug builds. A dialog selects the result of each operation.
 * Nothing else in this module refers to it, so R8 removes it from an app that does not construct it.
 *
 * @param file persists the subscription between launches.
 */
class FakeStore(private val file: File) : Store {
    private val eventChannel: Channel<BillingEvent> = Channel(Channel.UNLIMITED)

    /** The choices of the open dialog. Empty while it is closed. */
    private var choices: List<FakeStoreChoice> by mutableStateOf(emptyList())

    override val events: Flow<BillingEvent> = eventChannel.receiveAsFlow()

    override suspend fun queryOffer(): StoreOffer = StoreOffer("€2.99", BillingPeriod.MONTH)

    override suspend fun queryPurchases(): List<OwnedPurchase>? = accessFile { listOfNotNull(readPurchase()) }

    override suspend fun startPurchase() {
        choices = listOf(
            FakeStoreChoice("Pay now", "Payer maintenant") { createPurchase(PurchaseState.ACTIVE) },
            FakeStoreChoice("Pay later", "Payer plus tard") { createPurchase(PurchaseState.PENDING) },
            FakeStoreChoice("Decline the card", "Refuser la carte") { BillingEvent.PurchaseFailed },
        )
    }

    override suspend fun acknowledgePurchase(purchaseId: String): Boolean {
        val result = accessFile {
            val ownedPurchase = readPurchase()
            if (ownedPurchase?.purchase?.id == purchaseId) writePurchase(ownedPurchase.copy(isAcknowledged = true))
        }
        return result != null
    }

    override fun showManagement() {
        choices = listOf(
            FakeStoreChoice("Take the payment", "Encaisser le paiement") { changeState(PurchaseState.ACTIVE) },
            FakeStoreChoice("Put on hold", "Suspendre") { changeState(PurchaseState.ON_HOLD) },
            FakeStoreChoice("Let it expire", "Laisser expirer") { deletePurchase() },
        )
    }

    @Composable
    override fun Overlay() {
        if (choices.isNotEmpty()) FakeStoreDialog(choices, ::executeChoice, ::closeDialog)
    }

    private fun executeChoice(choice: FakeStoreChoice) {
        closeDialog()
        val event = accessFile(choice.execute) ?: BillingEvent.PurchaseFailed
        eventChannel.trySend(event).getOrThrow()
    }

    private fun closeDialog() {
        choices = emptyList()
    }

    private fun createPurchase(state: PurchaseState): BillingEvent {
        val purchase = StorePurchase(UUID.randomUUID().toString(), vipProduct(), state)
        val ownedPurchase = OwnedPurchase(purchase, isAcknowledged = false)
        writePurchase(ownedPurchase)
        return BillingEvent.PurchasesUpdated(listOf(ownedPurchase))
    }

    private fun changeState(state: PurchaseState): BillingEvent {
        val ownedPurchase = readPurchase()
        if (ownedPurchase != null) {
            val changedPurchase = ownedPurchase.purchase.copy(state = state)
            writePurchase(ownedPurchase.copy(purchase = changedPurchase))
        }
        return BillingEvent.PurchasesInvalidated
    }

    private fun deletePurchase(): BillingEvent {
        file.writeProperties(emptyMap())
        return BillingEvent.PurchasesInvalidated
    }

    private fun readPurchase(): OwnedPurchase? {
        val properties = file.readProperties()
        val id = properties.getProperty(ID_KEY) ?: return null
        val state = PurchaseState.entries.find { it.name == properties.getProperty(STATE_KEY) } ?: return null
        val isAcknowledged = properties.getProperty(ACKNOWLEDGED_KEY).toBoolean()
        return OwnedPurchase(StorePurchase(id, vipProduct(), state), isAcknowledged)
    }

    private fun writePurchase(ownedPurchase: OwnedPurchase): Unit = file.writeProperties(
        mapOf(
            ID_KEY to ownedPurchase.purchase.id,
            STATE_KEY to ownedPurchase.purchase.state.name,
            ACKNOWLEDGED_KEY to ownedPurchase.isAcknowledged.toString(),
        ),
    )

    /** Returns the result of [operation], or null if [file] is inaccessible. */
    private fun <T> accessFile(operation: () -> T): T? = try {
        operation()
    } catch (error: IOException) {
        logWarning("The fake store cannot access $file", error)
        null
    }
}

private const val ID_KEY: String = "id"
private const val STATE_KEY: String = "state"
private const val ACKNOWLEDGED_KEY: String = "acknowledged"
