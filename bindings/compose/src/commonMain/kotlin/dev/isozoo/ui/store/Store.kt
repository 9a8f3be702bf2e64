package dev.isozoo.ui.store

import androidx.compose.runtime.Composable
import dev.isozoo.StoreOffer
import dev.isozoo.StorePurchase
import kotlinx.coroutines.flow.Flow

/** A billing service that sells VIP. [PurchaseCoordinator] makes one suspending call at a time. */
interface Store {
    /** The unsolicited events: the result of a purchase, or the completion of a pending payment. */
    val events: Flow<BillingEvent>

    /** Returns VIP's price and period, or null if the store is unreachable or does not sell VIP to this player. */
    suspend fun queryOffer(): StoreOffer?

    /** Returns the player's purchases. Null means that the query failed, and an empty list that there are none. */
    suspend fun queryPurchases(): List<OwnedPurchase>?

    /** Starts buying VIP. The result arrives in [events]. */
    suspend fun startPurchase()

    /** Confirms that the purchase [purchaseId] is saved. Returns false if the call has to be retried. */
    suspend fun acknowledgePurchase(purchaseId: String): Boolean

    /** Opens the screen on which the player manages the subscription. */
    fun showManagement()

    /** Draws the store's own UI over the game, for a store that has no system screens. */
    @Composable
    fun Overlay() {}
}

/** A [purchase] that the store has recorded, and whether the game has acknowledged it. */
data class OwnedPurchase(val purchase: StorePurchase, val isAcknowledged: Boolean)

/** An event of a [Store]. */
sealed interface BillingEvent {
    /** [purchases] were made or have changed state. */
    data class PurchasesUpdated(val purchases: List<OwnedPurchase>) : BillingEvent

    /** The purchases have changed and have to be queried again. */
    data object PurchasesInvalidated : BillingEvent

    /** A purchase failed for a reason other than the player canceling it. */
    data object PurchaseFailed : BillingEvent
}
