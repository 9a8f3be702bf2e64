package dev.isozoo.app.store

import android.content.Context
import android.content.Intent
import androidx.core.net.toUri
import com.android.billingclient.api.AcknowledgePurchaseParams
import com.android.billingclient.api.BillingClient
import com.android.billingclient.api.BillingClient.BillingResponseCode
import com.android.billingclient.api.BillingClient.ProductType
import com.android.billingclient.api.BillingClientStateListener
import com.android.billingclient.api.BillingFlowParams
import com.android.billingclient.api.BillingResult
import com.android.billingclient.api.PendingPurchasesParams
import com.android.billingclient.api.ProductDetails
import com.android.billingclient.api.Purchase
import com.android.billingclient.api.PurchasesUpdatedListener
import com.android.billingclient.api.QueryProductDetailsParams
import com.android.billingclient.api.QueryPurchasesParams
import com.android.billingclient.api.acknowledgePurchase
import com.android.billingclient.api.queryProductDetails
import com.android.billingclient.api.queryPurchasesAsync
import dev.isozoo.BillingPeriod
import dev.isozoo.PurchaseState
import dev.isozoo.StoreOffer
import dev.isozoo.StorePurchase
import dev.isozoo.app.ZooApplication
import dev.isozoo.app.platform.startExternalActivity
import dev.isozoo.ui.store.BillingEvent
import dev.isozoo.ui.store.OwnedPurchase
import dev.isozoo.ui.store.Store
import dev.isozoo.vipProduct
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.receiveAsFlow

/**
 * The [Store] on Google Play Billing.
 *
 * @param createClient returns a client that reports purchases to the given listener.
 */
class PlayStore(private val application: ZooApplication, createClient: (PurchasesUpdatedListener) -> BillingClient) :
    Store {
    private val eventChannel: Channel<BillingEvent> = Channel(Channel.UNLIMITED)
    private val client: BillingClient = createClient(PurchasesUpdatedListener(::emitPurchaseResult))

    /** VIP's ISO 8601 period as of the last query. Null if it is unknown, or if the base plans differ in it. */
    private var billingPeriod: String? = null

    override val events: Flow<BillingEvent> = eventChannel.receiveAsFlow()

    override suspend fun queryOffer(): StoreOffer? = queryVipDetails()?.findBasePlan()?.toStoreOffer()

    override suspend fun queryPurchases(): List<OwnedPurchase>? {
        if (!ensureConnected()) return null
        val parameters = QueryPurchasesParams.newBuilder()
            .setProductType(ProductType.SUBS)
            .includeSuspendedSubscriptions(true)
            .build()
        val response = client.queryPurchasesAsync(parameters)
        if (!response.billingResult.isOk) return null
        if (billingPeriod == null && response.purchasesList.isNotEmpty()) {
            val _ = queryVipDetails()
        }
        return response.purchasesList.map { it.toOwnedPurchase(billingPeriod) }
    }

    override suspend fun startPurchase() {
        // The details are not cached, because stale details make the billing flow fail.
        val details = queryVipDetails()
        val basePlan = details?.findBasePlan()
        val activity = application.activityTracker.currentActivity
        if (details == null || basePlan == null || activity == null) {
            eventChannel.send(BillingEvent.PurchaseFailed)
            return
        }
        val product = BillingFlowParams.ProductDetailsParams.newBuilder()
            .setProductDetails(details)
            .setOfferToken(basePlan.offerToken)
            .build()
        val parameters = BillingFlowParams.newBuilder().setProductDetailsParamsList(listOf(product)).build()
        val launchResult = client.launchBillingFlow(activity, parameters)
        if (!launchResult.isOk) emitPurchaseResult(launchResult, purchases = null)
    }

    override suspend fun acknowledgePurchase(purchaseId: String): Boolean {
        val parameters = AcknowledgePurchaseParams.newBuilder().setPurchaseToken(purchaseId).build()
        return ensureConnected() && client.acknowledgePurchase(parameters).isOk
    }

    override fun showManagement() {
        val activity = application.activityTracker.currentActivity ?: return
        val uri = "https://play.google.com/store/account/subscriptions".toUri().buildUpon()
            .appendQueryParameter("sku", vipProduct())
            .appendQueryParameter("package", activity.packageName)
            .build()
        application.host.startExternalActivity { activity.startActivity(Intent(Intent.ACTION_VIEW, uri)) }
    }

    private fun emitPurchaseResult(result: BillingResult, purchases: List<Purchase>?) {
        val ownedPurchases = purchases.orEmpty().map { it.toOwnedPurchase(billingPeriod) }
        val event = when (result.responseCode) {
            BillingResponseCode.OK -> BillingEvent.PurchasesUpdated(ownedPurchases)
            BillingResponseCode.USER_CANCELED -> return
            BillingResponseCode.ITEM_ALREADY_OWNED -> BillingEvent.PurchasesInvalidated
            else -> BillingEvent.PurchaseFailed
        }
        // The channel is unbounded and never closed, so this cannot fail.
        eventChannel.trySend(event).getOrThrow()
    }

    /** Connects unless the client is ready, and returns false on failure. Every request calls this first. */
    private suspend fun ensureConnected(): Boolean {
        if (client.isReady) return true
        val isConnected = CompletableDeferred<Boolean>()
        client.startConnection(
            object : BillingClientStateListener {
                override fun onBillingSetupFinished(result: BillingResult) {
                    isConnected.complete(result.isOk)
                }

                override fun onBillingServiceDisconnected() {
                    isConnected.complete(false)
                }
            },
        )
        return isConnected.await()
    }

    private suspend fun queryVipDetails(): ProductDetails? {
        if (!ensureConnected()) return null
        val product = QueryProductDetailsParams.Product.newBuilder()
            .setProductId(vipProduct())
            .setProductType(ProductType.SUBS)
            .build()
        val parameters = QueryProductDetailsParams.newBuilder().setProductList(listOf(product)).build()
        val response = client.queryProductDetails(parameters)
        if (!response.billingResult.isOk) return null
        val details = response.productDetailsList?.firstOrNull()
        billingPeriod = details?.findBillingPeriod()
        return details
    }
}

/** Returns a Google Play client that reports purchases to [listener]. */
fun createBillingClient(context: Context, listener: PurchasesUpdatedListener): BillingClient {
    // The library requires `enableOneTimeProducts`, although the app sells none.
    val pendingPurchases = PendingPurchasesParams.newBuilder().enableOneTimeProducts().enablePrepaidPlans().build()
    return BillingClient.newBuilder(context).setListener(listener).enablePendingPurchases(pendingPurchases).build()
}

private val BillingResult.isOk: Boolean get() = responseCode == BillingResponseCode.OK

/** Returns the first plan with a supported period. Introductory offers are skipped, since the UI shows one price. */
private fun ProductDetails.findBasePlan(): ProductDetails.SubscriptionOfferDetails? =
    subscriptionOfferDetails?.firstOrNull { it.offerId == null && it.toStoreOffer() != null }

/** Returns the recurring period that all base plans share, or null. A purchase does not name its plan. */
private fun ProductDetails.findBillingPeriod(): String? {
    val basePlans = subscriptionOfferDetails.orEmpty().filter { it.offerId == null }
    return basePlans.map { it.pricingPhases.pricingPhaseList.lastOrNull()?.billingPeriod }.distinct().singleOrNull()
}

/** Returns the recurring price and period, or null if [BillingPeriod] has no such period. */
private fun ProductDetails.SubscriptionOfferDetails.toStoreOffer(): StoreOffer? {
    val recurringPhase = pricingPhases.pricingPhaseList.lastOrNull() ?: return null
    val period = when (recurringPhase.billingPeriod) {
        "P1W" -> BillingPeriod.WEEK
        "P1M" -> BillingPeriod.MONTH
        "P3M" -> BillingPeriod.QUARTER
        "P6M" -> BillingPeriod.HALF_YEAR
        "P1Y" -> BillingPeriod.YEAR
        else -> return null
    }
    return StoreOffer(recurringPhase.formattedPrice, period)
}

private fun Purchase.toOwnedPurchase(billingPeriod: String?): OwnedPurchase {
    val state = when {
        purchaseState != Purchase.PurchaseState.PURCHASED -> PurchaseState.PENDING
        isSuspended -> PurchaseState.ON_HOLD
        else -> PurchaseState.ACTIVE
    }
    val productId = productsList.firstOrNull()?.productId.orEmpty()
    val periodStartedAt = purchaseTime.takeIf { it > 0 }
    val purchase =
        StorePurchase(purchaseToken, productId, state, periodStartedAt = periodStartedAt, billingPeriod = billingPeriod)
    return OwnedPurchase(purchase, isAcknowledged)
}
