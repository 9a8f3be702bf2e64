package dev.isozoo

import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue

class VipTest {
    private val Game.activeTheme get() = profiles().single().theme

    private fun Game.subscribe(purchaseId: String, startMs: Long, endMs: Long) {
        val update =
            Command.StoreUpdate(StoreVendor.APPLE, purchaseId, "vip_subscription", PurchaseState.ACTIVE, startMs, endMs)
        assertEquals(listOf(purchaseId), perform(update).acknowledge)
    }

    /** Advances in 12-hour steps until the pass's theme is earned, claims it, and returns that wall time. */
    private fun Game.earnTheme(): Long {
        val pass = seasonalPass()
        val tier = pass.tiers.single { it.cosmetic == pass.id }
        val nowMs = (START_MS until pass.endsWallMs step 12 * HOUR_MS).first { wallMs ->
            advance(Moment(wallMs))
            seasonalPass().xp >= tier.xp
        }
        perform(Command.ClaimPassTier(tier.tier))
        return nowMs
    }

    @Test
    fun `a past season's theme is suspended when VIP expires, and restored on renewal`(@TempDir directory: File) {
        val path = directory.resolve("zoo.sqlite").path
        val theme = "frost_festival"
        val expiryMs = createStarterGame(path).use { game ->
            val nowMs = game.earnTheme()
            game.perform(Command.Wear(theme))
            assertEquals(theme, game.activeTheme)

            val seasonEndMs = game.seasonalPass().endsWallMs
            game.subscribe("first", startMs = nowMs, endMs = seasonEndMs + 10 * DAY_MS)
            assertContains(game.advance(Moment(seasonEndMs + DAY_MS)).events, Event.PassStarted("blossom_fair"))
            assertEquals(theme, game.activeTheme)
            game.shutDown()
            seasonEndMs + 10 * DAY_MS
        }

        Game.load(path).use { game ->
            val nowMs = expiryMs + DAY_MS
            val profile = game.profiles().single().id
            val events = game.advance(Moment(nowMs)).events
            assertEquals(1, events.count { it is Event.VipEnded })
            assertContains(events.filterIsInstance<Event.CosmeticsSuspended>().single().items, theme)
            assertFalse(game.vip().isActive)
            assertNull(game.activeTheme)
            assertEquals(CosmeticState.SUSPENDED, game.cosmetics().single { it.id == theme }.state)

            game.subscribe("second", startMs = nowMs, endMs = nowMs + 30 * DAY_MS)
            val restored = game.finishCatchUp().events.filterIsInstance<Event.CosmeticsRestored>().single()
            assertEquals(profile, restored.profile)
            assertContains(restored.items, theme)
            assertTrue(game.vip().isActive)
            assertEquals(theme, game.activeTheme)
        }
    }

    @Test
    fun `a VipStatus round-trips through JSON`(): Unit = createStarterGame().use { game ->
        game.subscribe("first", startMs = START_MS, endMs = START_MS + 30 * DAY_MS)
        val status = game.vip()
        assertEquals(VipBenefits(keepSeasonalThemes = true, xpMultiplier = 1.1, dailyCoinBonus = 50), status.benefits)
        assertEquals(status, vipStatusFromJson(vipStatusToJson(status)))
    }
}
