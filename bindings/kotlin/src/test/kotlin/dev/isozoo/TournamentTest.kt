package dev.isozoo

import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNotNull

class TournamentTest {
    private val createTournament = Command.CreateTournament(TournamentMode.TEAMS, Challenge.TAKINGS, fee = 50, seed = 5)

    private fun Game.addProfile(name: String) = assertNotNull(perform(Command.AddProfile(name)).profile)

    /** Plays one turn. The red team loses: it demolishes the arena's only shop and sets the ticket price to 0. */
    private fun Game.playTurn(team: Team?) {
        perform(Command.BeginTurn)
        if (team == Team.RED) {
            val position = shops().single().position
            perform(Command.Demolish(position.x, position.y))
            perform(Command.SetTicketPrice(0))
        }
        perform(Command.FinishTurn)
    }

    @Test
    fun `two teams at a fee of 50 are paid 66, 66, 33 and 33`(): Unit = createStarterGame().use { game ->
        val guestIds = listOf("Bo", "Cy", "Di").map { game.addProfile(it) }
        val id = game.perform(createTournament).tournament
        guestIds.forEach { game.perform(Command.JoinTournament(it)) }
        game.perform(Command.StartTournament)
        val tournament = assertNotNull(game.tournament())
        assertEquals(200, tournament.pool)
        assertEquals(listOf(950L, 950, 950, 950), game.profiles().map { it.wallet })

        val log = captureLog(LogLevel.INFO) { tournament.entrants.forEach { game.playTurn(it.team) } }
        val prefix = "payout of tournament $id: "
        assertEquals(
            listOf("total 200", "winner Bo 66", "winner Di 66", "loser Ada 33", "loser Cy 33", "house 2"),
            log.filter { it.startsWith(prefix) }.map { it.removePrefix(prefix) },
        )
        assertEquals(listOf(66L, 66, 33, 33), game.tournament()?.standings?.map { it.prize })
        assertEquals(listOf(33L, 66, 33, 66), game.profiles().map { it.wallet - 950 })
    }

    @Test
    fun `joining with 30 coins throws InsufficientFunds`() {
        Game.create(null, NewGame(seed = 7, name = "Ada", wallet = 30), createMoment(0)).use { game ->
            val adaId = game.profiles().single().id
            game.perform(Command.SwitchProfile(game.addProfile("Bo")))
            game.perform(createTournament)
            val error = assertFailsWith<GameException.InsufficientFunds> { game.perform(Command.JoinTournament(adaId)) }
            assertEquals("INSUFFICIENT_FUNDS", error.code())
            assertEquals(50, error.required)
            assertEquals(30, error.current)
            assertEquals(50, game.tournament()?.pool)
        }
    }
}
