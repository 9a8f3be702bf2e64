package dev.isozoo.app

import android.os.Looper
import com.android.billingclient.api.AcknowledgePurchaseResponseListener
import com.android.billingclient.api.BillingClient
import com.android.billingclient.api.BillingClient.BillingResponseCode
import com.android.billingclient.api.BillingClientStateListener
import com.android.billingclient.api.BillingFlowParams
import com.android.billingclient.api.BillingResult
import com.android.billingclient.api.ProductDetails
import com.android.billingclient.api.ProductDetailsResponseListener
import com.android.billingclient.api.Purchase
import com.android.billingclient.api.PurchasesResponseListener
import com.android.billingclient.api.PurchasesUpdatedListener
import com.android.billingclient.api.QueryProductDetailsResult
import dev.isozoo.Game
import dev.isozoo.PurchaseState
import dev.isozoo.app.store.PlayStore
import dev.isozoo.app.support.AndroidAppDriver
import dev.isozoo.ui.support.SECOND_MS
import dev.isozoo.vipProduct
import org.junit.Before
import org.junit.Test
import org.mockito.Mockito.mock
import org.mockito.invocation.InvocationOnMock
import org.robolectric.Shadows.shadowOf
import java.time.Duration
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Tests the real [PlayStore] with a mock [BillingClient]. */
class PlayBillingTest : AndroidAppDriver() {
    private lateinit var listener: PurchasesUpdatedListener
    private var isConnected = false
    private var connectionResponseCode = BillingResponseCode.OK
    private var queryResponseCode = BillingResponseCode.OK
    private var launchResponseCode = BillingResponseCode.OK
    private var acknowledgementResponseCode = BillingResponseCode.OK
    private var ownedPurchases = emptyList<Purchase>()
    private var launchedFlowCount = 0

    /** For each acknowledgement attempt, whether the save on disk had VIP at that time. */
    private val vipStatesAtAcknowledgement = mutableListOf<Boolean>()

    private fun createResult(code: Int) = BillingResult.newBuilder().setResponseCode(code).build()

    /** [extraFields] is JSON that starts with a comma, and overrides the defaults. */
    private fun createPurchase(extraFields: String = "") =
        Purchase("""{"productId":"${vipProduct()}","purchaseToken":"token","acknowledged":false$extraFields}""", "")

    private fun createPlanJson(offerIdField: String, price: String, period: String) = """
        {$offerIdField"basePlanId":"plan","offerIdToken":"t",
        "pricingPhases":[{"formattedPrice":"$price","billingPeriod":"$period","priceAmountMicros":1}]}"""

    private fun createProductDetails() = ProductDetails::class.java.getDeclaredConstructor(String::class.java).run {
        isAccessible = true
        val trialPlan = createPlanJson(""""offerId":"trial",""", "Free", "P1W")
        val basePlan = createPlanJson("", "£9.49", "P1Y")
        val plans = "$trialPlan,$basePlan"
        newInstance("""{"productId":"${vipProduct()}","type":"subs","subscriptionOfferDetails":[$plans]}""")
    }

    private fun answerClientCall(call: InvocationOnMock): Any? {
        when (val callback = call.arguments.lastOrNull()) {
            null -> return isConnected

            is BillingClientStateListener -> {
                isConnected = connectionResponseCode == BillingResponseCode.OK
                callback.onBillingSetupFinished(createResult(connectionResponseCode))
            }

            is PurchasesResponseListener ->
                callback.onQueryPurchasesResponse(createResult(queryResponseCode), ownedPurchases)

            is ProductDetailsResponseListener ->
                callback.onProductDetailsResponse(
                    createResult(queryResponseCode),
                    QueryProductDetailsResult.create(listOf(createProductDetails()), emptyList()),
                )

            is AcknowledgePurchaseResponseListener -> {
                vipStatesAtAcknowledgement += Game.inspect(saveFile.path).use { it.vip().isActive }
                callback.onAcknowledgePurchaseResponse(createResult(acknowledgementResponseCode))
            }

            is BillingFlowParams -> {
                launchedFlowCount++
                return createResult(launchResponseCode)
            }
        }
        return null
    }

    private fun emitPurchaseUpdate(code: Int, vararg purchases: Purchase) {
        listener.onPurchasesUpdated(createResult(code), purchases.toList())
        waitForIdle()
    }

    @Before
    fun installPlayStore() {
        application.storeOverride = PlayStore(application) {
            listener = it
            mock(BillingClient::class.java, ::answerClientCall)
        }
    }

    @Test
    fun `VIP is sold at the base plan's price, and acknowledged once it is on disk`() {
        launchWithSave()
        pressControls("Menu", "VIP", "Subscribe for £9.49 a year")
        assertEquals(1, launchedFlowCount)
        emitPurchaseUpdate(BillingResponseCode.USER_CANCELED)
        assertEquals(emptyList(), toastTexts)

        emitPurchaseUpdate(BillingResponseCode.OK, createPurchase(""","purchaseState":4"""))
        assertEquals(PurchaseState.PENDING, game.membership().state)
        emitPurchaseUpdate(BillingResponseCode.OK, createPurchase())
        assertEquals(listOf(true), vipStatesAtAcknowledgement)

        pressControls("Manage subscription")
        assertEquals(vipProduct(), shadowOf(activity).nextStartedActivity.data?.getQueryParameter("sku"))
    }

    @Test
    fun `a failed acknowledgement is retried after a delay and at the next resume`() {
        ownedPurchases = listOf(createPurchase())
        acknowledgementResponseCode = BillingResponseCode.NETWORK_ERROR
        launchWithSave()
        assertEquals(1, vipStatesAtAcknowledgement.size)
        shadowOf(Looper.getMainLooper()).idleFor(Duration.ofSeconds(6))
        waitForIdle()
        assertEquals(2, vipStatesAtAcknowledgement.size)

        acknowledgementResponseCode = BillingResponseCode.OK
        simulateAbsence(SECOND_MS)
        assertEquals(3, vipStatesAtAcknowledgement.size)

        ownedPurchases = listOf(createPurchase(""","acknowledged":true"""))
        simulateAbsence(SECOND_MS)
        assertEquals(3, vipStatesAtAcknowledgement.size)
    }

    @Test
    fun `a purchase that the game could not save is not acknowledged`() {
        launchWithSave()
        game.shutDown()
        emitPurchaseUpdate(BillingResponseCode.OK, createPurchase())
        assertEquals(emptyList(), vipStatesAtAcknowledgement)
    }

    @Test
    fun `each resume queries the store, and only a successful query ends VIP`() {
        launchWithSave()
        ownedPurchases = listOf(createPurchase())
        simulateAbsence(SECOND_MS)
        assertTrue(game.vip().isActive)

        ownedPurchases = emptyList()
        queryResponseCode = BillingResponseCode.SERVICE_UNAVAILABLE
        simulateAbsence(SECOND_MS)
        assertTrue(game.vip().isActive)

        ownedPurchases = listOf(createPurchase(""","suspended":true"""))
        queryResponseCode = BillingResponseCode.OK
        simulateAbsence(SECOND_MS)
        assertEquals(PurchaseState.ON_HOLD, game.membership().state)
    }

    @Test
    fun `restoring purchases reconnects and reports its result`() {
        connectionResponseCode = BillingResponseCode.BILLING_UNAVAILABLE
        launchWithSave()
        pressControls("Menu", "Settings", "Restore purchases")
        assertContains(toastTexts, "The store did not answer. Try again later.")

        connectionResponseCode = BillingResponseCode.OK
        ownedPurchases = listOf(createPurchase())
        pressControls("Restore purchases")
        assertContains(toastTexts, "Your purchases are up to date.")
        assertTrue(game.vip().isActive)
    }

    @Test
    fun `ITEM_ALREADY_OWNED restores the subscription`() {
        launchWithSave()
        ownedPurchases = listOf(createPurchase())
        launchResponseCode = BillingResponseCode.ITEM_ALREADY_OWNED
        pressControls("Menu", "VIP", "Subscribe for £9.49 a year")
        assertTrue(game.vip().isActive)
    }
}
