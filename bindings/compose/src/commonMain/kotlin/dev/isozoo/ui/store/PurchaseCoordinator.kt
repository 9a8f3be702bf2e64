package dev.isozoo.ui.store

import dev.isozoo.AppText
import dev.isozoo.Command
import dev.isozoo.GameException
import dev.isozoo.PurchaseState
import dev.isozoo.StoreVendor
import dev.isozoo.getRestoreMessage
import dev.isozoo.ui.game.GameSession
import dev.isozoo.vipProduct
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext

/** Reports the store's purchases to the game, and acknowledges each one only after the game has saved it. */
class PurchaseCoordinator internal constructor(
    private val store: Store,
    private val scope: CoroutineScope,
    private val ioDispatcher: CoroutineDispatcher,
    private val showMessage: (AppText) -> Unit,
) {
    /** The game that receives purchases. An event that arrives while it is null is covered by the next query. */
    internal var session: GameSession? = null

    /** The store's responses have no timestamp, so they must reach the game in the order of their arrival. */
    private val taskMutex: Mutex = Mutex()
    private var retryJob: Job? = null
    private var retryDelayMs: Long = INITIAL_RETRY_DELAY_MS

    init {
        scope.launch { store.events.collect(::handleEvent) }
    }

    /** Queues a query of the purchases and the offer, and reports both to the game. */
    fun refreshPurchases(): Unit = enqueueTask { val _ = synchronizePurchases() }

    /** Does the same as [refreshPurchases], and shows the result to the player. */
    fun restorePurchases(): Unit = enqueueTask {
        val purchases = synchronizePurchases()?.map { it.purchase }
        showMessage(getRestoreMessage(purchases))
    }

    /** Queues the store's purchase flow for VIP. */
    fun startPurchase(): Unit = enqueueTask { store.startPurchase() }

    private fun handleEvent(event: BillingEvent): Unit = when (event) {
        BillingEvent.PurchasesInvalidated -> refreshPurchases()
        BillingEvent.PurchaseFailed -> showMessage(AppText.PURCHASE_FAILED)
        is BillingEvent.PurchasesUpdated -> enqueueTask { reportUpdates(event.purchases) }
    }

    private suspend fun reportUpdates(purchases: List<OwnedPurchase>) {
        for (ownedPurchase in purchases.filter { it.purchase.product == vipProduct() }) {
            val purchase = ownedPurchase.purchase
            val command = Command.StoreUpdate(
                store = StoreVendor.GOOGLE,
                id = purchase.id,
                product = purchase.product,
                state = purchase.state,
                periodStartedAt = purchase.periodStartedAt,
                billingPeriod = purchase.billingPeriod,
            )
            commitPurchases(command, listOf(ownedPurchase))
            if (purchase.state == PurchaseState.PENDING) showMessage(AppText.PURCHASE_PENDING)
        }
    }

    /** Returns the purchases that it reported, or null if the store did not respond. */
    private suspend fun synchronizePurchases(): List<OwnedPurchase>? {
        val purchases = store.queryPurchases()
        if (purchases != null) {
            val command = Command.StoreSnapshot(StoreVendor.GOOGLE, purchases.map { it.purchase })
            commitPurchases(command, purchases)
        }
        val offer = store.queryOffer()
        session?.callCore { screen.setOffer(offer) }
        return purchases
    }

    /** Performs [command], then acknowledges those of [purchases] that it has saved. */
    private suspend fun commitPurchases(command: Command, purchases: List<OwnedPurchase>) {
        val game = session?.game ?: return
        val receipt = try {
            withContext(ioDispatcher) { game.perform(command) }
        } catch (error: GameException) {
            session?.showError(error)
            return scheduleRetry()
        }
        val unacknowledged = purchases.filter { !it.isAcknowledged && it.purchase.id in receipt.acknowledge }
        val failureCount = unacknowledged.count { !store.acknowledgePurchase(it.purchase.id) }
        if (failureCount > 0) scheduleRetry() else retryDelayMs = INITIAL_RETRY_DELAY_MS
    }

    /** Retries with exponential backoff, because Google refunds a purchase that is unacknowledged for three days. */
    private fun scheduleRetry() {
        val delayMs = retryDelayMs
        retryDelayMs = minOf(delayMs * 2, MAX_RETRY_DELAY_MS)
        retryJob?.cancel()
        retryJob = scope.launch {
            delay(delayMs)
            enqueueTask { if (synchronizePurchases() == null) scheduleRetry() }
        }
    }

    private fun enqueueTask(task: suspend () -> Unit) {
        scope.launch { taskMutex.withLock { task() } }
    }
}

private const val INITIAL_RETRY_DELAY_MS: Long = 5_000
private const val MAX_RETRY_DELAY_MS: Long = 30 * 60_000
