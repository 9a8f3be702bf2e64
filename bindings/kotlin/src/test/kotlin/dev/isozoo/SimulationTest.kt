package dev.isozoo

import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

class SimulationTest {
    private fun createEmptyGame() =
        Game.create(null, NewGame(7, "Ada", coins = 100_000, map = MapKind.EMPTY), createMoment(0))

    private fun Game.buildSavannaEnclosure(): Int {
        perform(Command.LayPath(listOf(Position(1, 0), Position(12, 0))))
        val area = Area(Position(2, 1), Position(11, 10))
        return assertNotNull(perform(Command.BuildEnclosure(area, Biome.SAVANNA)).enclosure)
    }

    @Test
    fun `a bought animal reports its name, sex and welfare causes`(): Unit = createEmptyGame().use { game ->
        val enclosureId = game.buildSavannaEnclosure()
        val id = assertNotNull(game.perform(Command.BuyAnimal(Species.ZEBRA, enclosureId, Sex.FEMALE)).animal)
        assertNull(game.animal(id).name)
        game.perform(Command.NameAnimal(id, "Zoé 🦓"))

        val zebra = game.animals().single()
        assertEquals("Zoé 🦓", zebra.name)
        assertEquals(Sex.FEMALE, zebra.sex)
        assertTrue(zebra.welfare.total > 0)
        assertEquals(zebra.welfare.total, zebra.welfare.causes.sumOf { it.amount })
        val error = assertFailsWith<GameException.CannotShare> {
            game.perform(Command.BuyAnimal(Species.LION, enclosureId, sex = null))
        }
        assertEquals(setOf(Species.LION, Species.ZEBRA), setOf(error.first, error.second))
    }

    @Test
    fun `a hired keeper feeds the animals within an hour`(): Unit = createEmptyGame().use { game ->
        game.perform(Command.BuyAnimal(Species.ZEBRA, game.buildSavannaEnclosure(), sex = null))
        val id = game.perform(Command.HireStaff(StaffRole.KEEPER)).staff
        game.advance(createMoment(HOUR_MS))

        val keeper = game.staff().single()
        assertEquals(id, keeper.id)
        assertTrue(keeper.jobsDone > 0)
        assertTrue(game.stat(Stat.FEEDINGS) > 0)
    }

    @Test
    fun `performing the adviser's command resolves the problem`(): Unit = createStarterGame().use { game ->
        game.perform(Command.Demolish(64, 125))
        val advice = game.advice().first()
        assertEquals(Problem.PATH_CUT, advice.problem)
        assertEquals(Position(64, 125), advice.position)

        assertEquals(advice.cost, game.perform(advice.command).cost)
        assertTrue(game.advice().none { it.problem == Problem.PATH_CUT })
    }

    @Test
    fun `a stepped forecast equals a complete one and leaves the zoo unchanged`(): Unit =
        createStarterGame().use { game ->
            val initialChecksum = game.checksum()
            val result = game.forecast(BUILD_GIFT_SHOP).use { forecast ->
                generateSequence { forecast.step() }.firstNotNullOf { it.result }
            }
            assertEquals(100, result.cost)
            assertTrue(result.profit.expected > 0)
            assertTrue(result.profit.expected in result.profit.low..result.profit.high)
            assertEquals(result, game.forecast(BUILD_GIFT_SHOP).use { it.finish() })
            assertEquals(initialChecksum, game.checksum())
        }
}
