package dev.isozoo.desktop

import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.semantics.SemanticsProperties
import androidx.compose.ui.semantics.getOrNull
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.MouseButton
import androidx.compose.ui.test.hasSetTextAction
import androidx.compose.ui.test.pressKey
import androidx.compose.ui.test.requestFocus
import androidx.compose.ui.test.withKeyDown
import androidx.compose.ui.test.withKeysDown
import dev.isozoo.Action
import dev.isozoo.BuildTab
import dev.isozoo.Command
import dev.isozoo.Language
import dev.isozoo.SheetId
import dev.isozoo.ShopKind
import dev.isozoo.Tool
import dev.isozoo.desktop.support.WindowDriver
import dev.isozoo.desktop.support.runGameTest
import dev.isozoo.ui.support.isClickable
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue

@OptIn(ExperimentalTestApi::class)
class MouseAndKeyboardTest {
    private val mapPosition = Offset(200f, 300f)

    private fun WindowDriver.dragMouse(start: Offset, distance: Offset, button: MouseButton = MouseButton.Primary) =
        performMouse {
            moveTo(start)
            press(button)
            repeat(4) { moveBy(distance / 4f) }
            release(button)
        }

    private fun WindowDriver.turnWheel(position: Offset, notchCount: Float) {
        performMouse {
            moveTo(position)
            scroll(notchCount)
        }
        repeat(2) { waitForAnimations() }
    }

    private fun WindowDriver.getFocusedControls() =
        nodes.filter { it.isClickable && it.config.getOrNull(SemanticsProperties.Focused) == true }

    @Test
    fun `the wheel scrolls a sheet and does not move it past the top`() = runGameTest {
        dispatch(Action.Open(SheetId.Build(BuildTab.FIXTURES)))
        val initialBounds = findTagged("blocks").boundsInRoot
        turnWheel(initialBounds.center, 3f)
        assertTrue(scrollOffset > 0)
        repeat(2) { turnWheel(initialBounds.center, -10f) }
        assertEquals(0f, scrollOffset)
        assertEquals(initialBounds, findTagged("blocks").boundsInRoot)
    }

    @Test
    fun `a mouse drag scrolls a sheet and does not click the card under it`() = runGameTest {
        dispatch(Action.Open(SheetId.Build(BuildTab.FIXTURES)))
        dragMouse(findControl("Bench").boundsInRoot.center, Offset(0f, -40f))
        assertEquals(40f, scrollOffset)
        assertNull(session.hud.tool)
    }

    @Test
    fun `dragging the scrollbar scrolls a sheet`() = runGameTest {
        dispatch(Action.Open(SheetId.Build(BuildTab.FIXTURES)))
        dragMouse(findTagged("scrollbar").boundsInRoot.topCenter + Offset(0f, 10f), Offset(0f, 40f))
        assertTrue(scrollOffset > 0)
    }

    @Test
    fun `the wheel zooms the map in and out`() = runGameTest {
        val initialZoom = session.frame.zoom
        turnWheel(mapPosition, -1f)
        assertTrue(session.frame.zoom > initialZoom)
        turnWheel(mapPosition, 2f)
        assertTrue(session.frame.zoom < initialZoom)
    }

    @Test
    fun `a left drag pans the map when no tool is active`() = runGameTest {
        val initialOffset = mapOffset
        dragMouse(mapPosition, Offset(0f, 80f))
        assertEquals(initialOffset.y + 80, mapOffset.y, absoluteTolerance = 1f)
        assertNull(session.sheet)
    }

    @Test
    fun `a right drag pans the map and draws nothing with the path tool`() = runGameTest {
        dispatch(Action.Equip(Tool.Path))
        val initialOffset = mapOffset
        dragMouse(mapPosition, Offset(0f, 80f), MouseButton.Secondary)
        assertEquals(initialOffset.y + 80, mapOffset.y, absoluteTolerance = 1f)
        assertNull(session.stage.ghost(Language.ENGLISH)!!.command)
    }

    @Test
    fun `a control takes focus from the Tab key and not from a click`() = runGameTest {
        clickControls("Recenter the map")
        assertEquals(emptyList(), getFocusedControls())
        focusWindow()
        performKeys { pressKey(Key.Tab) }
        assertEquals(1, getFocusedControls().size)
    }

    @Test
    fun `Ctrl+Z and Cmd+Z undo, and with Shift redo`() = runGameTest {
        val initialShopCount = game.shops().size
        dispatch(Action.Perform(Command.BuildShop(ShopKind.GIFTS, x = 65, y = 123)))
        focusWindow()
        for (modifierKey in listOf(Key.CtrlLeft, Key.MetaLeft)) {
            performKeys { withKeyDown(modifierKey) { pressKey(Key.Z) } }
            assertEquals(initialShopCount, game.shops().size)
            performKeys { withKeysDown(listOf(modifierKey, Key.ShiftLeft)) { pressKey(Key.Z) } }
            assertEquals(initialShopCount + 1, game.shops().size)
        }
    }

    @Test
    fun `an arrow key pans the map and the minus key zooms out`() = runGameTest {
        val initialOffset = mapOffset
        val initialZoom = session.frame.zoom
        focusWindow()
        performKeys { pressKey(Key.DirectionUp) }
        assertTrue(mapOffset.y > initialOffset.y)
        performKeys { pressKey(Key.Minus) }
        assertTrue(session.frame.zoom < initialZoom)
    }

    @Test
    fun `keys typed in a text field do not move the map`() = runGameTest {
        dispatch(Action.Open(SheetId.Codes))
        compose.onNode(hasSetTextAction()).requestFocus()
        val initialOffset = mapOffset
        performKeys { pressKey(Key.W) }
        assertEquals(initialOffset, mapOffset)
    }
}
