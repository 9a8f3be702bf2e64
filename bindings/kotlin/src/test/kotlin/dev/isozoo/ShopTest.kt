package dev.isozoo

import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

class ShopTest {
    @Test
    fun `a new shop's statistics match its sale events`(): Unit = createStarterGame().use { game ->
        val receipt = game.perform(BUILD_GIFT_SHOP)
        assertEquals(100, receipt.cost)
        assertEquals(900, game.status().coins)

        val id = assertNotNull(receipt.id)
        val events = (1..120).flatMap { game.advance(createMoment(it * 5 * SECOND_MS)).events }
        val sales = events.filterIsInstance<Event.SaleMade>().filter { it.shop == id }
        val shop = game.shop(id)
        assertEquals(ShopKind.GIFTS, shop.kind)
        assertEquals(Position(65, 123), shop.position)
        assertEquals(150, shop.upgradeCost)
        assertEquals("SALE_MADE", sales.first().code())
        assertEquals(sales.size.toLong(), shop.stats.visitorsServed)
        assertEquals(sales.sumOf { it.coins }, shop.stats.revenueTotal)
        assertEquals(shop.stats.revenueTotal, shop.takings.causes.sumOf { it.amount })
    }

    @Test
    fun `building with 30 coins throws InsufficientFunds and changes nothing`(): Unit =
        createStarterGame(coins = 30).use { game ->
            val initialChecksum = game.checksum()
            val error = assertFailsWith<GameException.InsufficientFunds> { game.perform(BUILD_GIFT_SHOP) }
            assertEquals(100, error.required)
            assertEquals(30, error.current)
            assertEquals("INSUFFICIENT_FUNDS", error.code())
            assertEquals("Not enough coins: this needs 100 and you have 30.", error.text(Language.ENGLISH))
            assertEquals("Pas assez de pièces : il en faut 100 et vous en avez 30.", error.text(Language.FRENCH))
            assertEquals(initialChecksum, game.checksum())
        }

    @Test
    fun `undo refunds a shop and redo rebuilds it`(): Unit = createStarterGame().use { game ->
        val id = assertNotNull(game.perform(BUILD_GIFT_SHOP).id)
        assertEquals(100, game.perform(Command.Undo).refund)
        assertEquals(1000, game.status().coins)
        assertEquals(Thing.SHOP, assertFailsWith<GameException.NotFound> { game.shop(id) }.what)

        game.perform(Command.Redo)
        assertEquals(900, game.status().coins)
        assertTrue(game.shops().any { it.position == Position(65, 123) })
    }
}
