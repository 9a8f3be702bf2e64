package dev.isozoo.ui.scene

import dev.isozoo.ui.game.GameSession
import kotlin.properties.Delegates
import kotlin.properties.ReadWriteProperty

/** Reports how much of the map the HUD and the sheet cover, so that the camera centers on the visible part. */
internal class MapInsets(private val session: GameSession) {
    var hudBottomPx: Float by reportOnChange(0f)
    var dockHeightPx: Float by reportOnChange(0f)
    var sheetHeightPx: Float by reportOnChange(0f)

    /** Whether the bottom inset is [sheetHeightPx] instead of [dockHeightPx]. */
    var isSheetInset: Boolean by reportOnChange(false)

    private fun <T> reportOnChange(initialValue: T): ReadWriteProperty<Any?, T> =
        Delegates.observable(initialValue) { _, oldValue, newValue -> if (oldValue != newValue) reportInsets() }

    private fun reportInsets() {
        val bottomPx = if (isSheetInset) sheetHeightPx else dockHeightPx
        session.callCore { stage.setInsets(hudBottomPx, bottomPx) }
    }
}
