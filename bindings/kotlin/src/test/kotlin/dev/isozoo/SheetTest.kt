package dev.isozoo

import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

class SheetTest {
    /** Taps the food shop, and runs [test] with the shop's ID and its upgrade button. */
    private fun runShopSheetTest(coins: Long, language: Language, test: (Game, Screen, String, Control) -> Unit) =
        runStageTest(coins) { game, stage ->
            Screen(stage, PlayerSettings(language)).use { screen ->
                val shopId = game.shops().single { it.kind == ShopKind.FOOD }.id
                val point = assertNotNull(stage.screenPoint(Picked.Shop(shopId)))
                assertNull(screen.sheet())
                screen.tap(point.x, point.y)
                assertEquals(true, screen.refresh()?.sheet)

                val sheet = assertNotNull(screen.sheet())
                assertEquals(SheetId.Shop(shopId), sheet.id)
                val buttons = sheet.blocks.filterIsInstance<Block.Line>().flatMap { it.item.buttons }
                test(game, screen, shopId, buttons.single { it.action == Action.Perform(Command.UpgradeShop(shopId)) })
            }
        }

    @Test
    fun `the upgrade button on a shop's sheet raises its level`() =
        runShopSheetTest(coins = 1000, Language.ENGLISH) { game, screen, shopId, upgradeButton ->
            assertEquals(150, upgradeButton.price?.coins)
            assertNull(upgradeButton.refusal)
            screen.press(upgradeButton.action)
            assertEquals(2, game.shop(shopId).level)
            assertEquals(850, game.status().coins)
            assertEquals(true, screen.refresh()?.hud)
            assertContains(screen.sheet()?.subtitle.orEmpty(), "Level 2")

            assertTrue(screen.back())
            assertNull(screen.sheet())
        }

    @Test
    fun `an unaffordable upgrade button has a refusal text and changes nothing`() =
        runShopSheetTest(coins = 30, Language.FRENCH) { game, screen, shopId, upgradeButton ->
            assertEquals(GameException.InsufficientFunds(150, 30).text(Language.FRENCH), upgradeButton.refusal)
            screen.press(upgradeButton.action)
            assertEquals(1, game.shop(shopId).level)
        }
}
