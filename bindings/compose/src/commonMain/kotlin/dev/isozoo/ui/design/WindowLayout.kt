package dev.isozoo.ui.design

import androidx.compose.runtime.Immutable
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import dev.isozoo.ScreenLayout
import dev.isozoo.computeScreenLayout

/** The layout choices that depend on the window's [width] and [height] and on the system's [fontScale]. */
@Immutable
internal data class WindowLayout(val width: Dp, val height: Dp, val fontScale: Float) {
    /** The choices that the core makes for every app. */
    val screen: ScreenLayout = computeScreenLayout(width.value, height.value, fontScale)

    /** Whether sheets open at the side of the map instead of across its bottom. */
    val hasSideSheet: Boolean = width > height && width >= 560.dp

    val maxSheetWidth: Dp = if (hasSideSheet) (width * 0.42f).coerceIn(360.dp, 520.dp) else 600.dp

    /** Returns the space above the tallest sheet, given the height of the HUD rows that must stay visible. */
    fun getSheetTopMargin(pinnedHudHeight: Dp): Dp = when {
        !hasSideSheet -> pinnedHudHeight + HudVerticalMargin * 2
        height < 480.dp -> HudVerticalMargin
        else -> 66.dp
    }
}

internal val HudHorizontalMargin: Dp = 10.dp
internal val HudVerticalMargin: Dp = 6.dp

/** The largest font scale of content that overlays the map, which cannot scroll. */
internal const val MAX_HUD_FONT_SCALE: Float = 1.3f
