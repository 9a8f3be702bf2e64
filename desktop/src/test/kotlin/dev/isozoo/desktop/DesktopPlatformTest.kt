package dev.isozoo.desktop

import dev.isozoo.Action
import dev.isozoo.AppText
import dev.isozoo.Command
import dev.isozoo.Game
import dev.isozoo.HostRequest
import dev.isozoo.Language
import dev.isozoo.SheetId
import dev.isozoo.ShopKind
import dev.isozoo.desktop.support.WindowDriver
import dev.isozoo.desktop.support.createGame
import dev.isozoo.desktop.support.runGameTest
import dev.isozoo.desktop.support.runWindowTest
import dev.isozoo.desktop.support.withTemporaryDirectory
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class DesktopPlatformTest {
    private fun WindowDriver.exportTo(destination: File) {
        fileChooser.file = destination
        dispatch(Action.Ask(HostRequest.ExportSave))
        waitUntil { platform.message != null || session.hud.notices.isNotEmpty() }
    }

    @Test
    fun `a subscription from the fake store and the language survive a restart`() =
        withTemporaryDirectory { directory ->
            createGame(directory.resolve("zoo.sqlite")).use(Game::shutDown)
            runWindowTest(directory) {
                dispatch(Action.Open(SheetId.Vip))
                clickControls("Subscribe for €2.99 a month")
                assertContains(texts, "Fake store")
                clickControls("Pay now")
                assertTrue(game.vip().isActive)
                dispatch(Action.Open(SheetId.Settings))
                clickControls("Français")
            }
            runWindowTest(directory) {
                assertTrue(game.vip().isActive)
                assertContains(texts, "Recentrer le plan")
            }
        }

    @Test
    fun `importing an export restores the exported game`() = runGameTest {
        val initialShopCount = game.shops().size
        val destination = files.save.resolveSibling("export.sqlite")
        destination.writeText("an older file")
        exportTo(destination)
        dispatch(Action.Perform(Command.BuildShop(ShopKind.GIFTS, x = 65, y = 123)))
        assertEquals(initialShopCount + 1, game.shops().size)
        dispatch(Action.Ask(HostRequest.ImportSave))
        waitUntil { game.shops().size == initialShopCount }
    }

    @Test
    fun `an export over the open save is refused`() = runGameTest {
        exportTo(files.save)
        assertEquals(AppText.EXPORT_FAILED.text(Language.ENGLISH), session.hud.notices.last().item.title)
    }

    @Test
    fun `turning reminders on leaves them off and says why`() = runGameTest {
        dispatch(Action.Ask(HostRequest.StoreSettings(host.settings.copy(notifications = true))))
        assertFalse(session.screen.settings().notifications)
        assertContains(texts, "Reminders are only available on phones.")
    }

    @Test
    fun `the data directory follows the system's convention`() {
        val home = File("/home/ada")
        assertEquals(File("/home/ada/.local/share/isozoo"), getDataDirectory("Linux", home, null))
        assertEquals(File("/home/ada/.local/share/isozoo"), getDataDirectory("Linux", home, ""))
        assertEquals(File("/data/isozoo"), getDataDirectory("Linux", home, "/data"))
        assertEquals(File("/home/ada/Library/Application Support/isozoo"), getDataDirectory("Mac OS X", home, null))
    }
}
