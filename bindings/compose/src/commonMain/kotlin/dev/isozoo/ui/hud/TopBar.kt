package dev.isozoo.ui.hud

import androidx.compose.foundation.background
import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.RowScope
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.sizeIn
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.layout.wrapContentHeight
import androidx.compose.foundation.layout.wrapContentWidth
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.drawWithContent
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.layout.boundsInRoot
import androidx.compose.ui.layout.onGloballyPositioned
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.drawText
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.unit.dp
import dev.isozoo.Control
import dev.isozoo.Hud
import dev.isozoo.SheetItem
import dev.isozoo.Tone
import dev.isozoo.ui.design.ArtworkImage
import dev.isozoo.ui.design.AutoSizeText
import dev.isozoo.ui.design.BadgedBox
import dev.isozoo.ui.design.ItemTitle
import dev.isozoo.ui.design.LocalReducedMotion
import dev.isozoo.ui.design.MinTouchTarget
import dev.isozoo.ui.design.ProgressBar
import dev.isozoo.ui.design.WindowLayout
import dev.isozoo.ui.design.clickableSurface
import dev.isozoo.ui.design.getFocusRingColor
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.raisedSurface
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.game.GameSession
import dev.isozoo.ui.input.LocalActionDispatcher
import dev.isozoo.ui.input.clickableControl
import dev.isozoo.ui.input.createClickHandler

/** The HUD's first row: the player and the balances, and in a wide window the other readouts. */
@Composable
internal fun TopBar(session: GameSession, layout: WindowLayout) {
    if (!layout.screen.isWide) return BalanceBar(session, showsWallet = !layout.screen.isNarrow)
    Row(horizontalArrangement = Arrangement.spacedBy(12.dp)) {
        BalanceBar(session, showsWallet = true, Modifier.width(360.dp * LocalDensity.current.fontScale))
        ReadoutRow(session.hud.readouts, Modifier.weight(1f).wrapContentWidth(Alignment.End))
    }
}

/** The readouts other than the balances. */
internal val Hud.readouts: List<Control> get() = listOf(clock, weather, visitors, rating)

/** Shows [readouts] as chips that wrap. */
@Composable
internal fun ReadoutRow(readouts: List<Control>, modifier: Modifier = Modifier) {
    FlowRow(modifier, Arrangement.spacedBy(6.dp)) {
        for (readout in readouts) Readout(readout, typography.labelMedium)
    }
}

@Composable
private fun BalanceBar(session: GameSession, showsWallet: Boolean, modifier: Modifier = Modifier) {
    val hud = session.hud
    Row(modifier, Arrangement.spacedBy(6.dp), Alignment.CenterVertically) {
        Box(Modifier.weight(1f)) { BadgedBox(hud.player.badge) { PlayerChip(hud.player) } }
        FundsCounter(session)
        if (showsWallet) Readout(hud.wallet, typography.labelLarge)
    }
}

@Composable
private fun PlayerChip(player: SheetItem) {
    Row(
        Modifier
            .widthIn(max = 190.dp)
            .clickableSurface(createClickHandler(player.action), cornerRadius = 26.dp)
            .setAccessibilityLabel(player.spoken)
            .padding(start = 3.dp, top = 3.dp, end = 12.dp, bottom = 3.dp),
        Arrangement.spacedBy(6.dp),
        Alignment.CenterVertically,
    ) {
        player.art?.let { ArtworkImage(it, 42.dp, Modifier.clip(CircleShape).background(palette.inset)) }
        Column(Modifier.widthIn(min = 54.dp).width(IntrinsicSize.Max)) {
            ItemTitle(player, typography.labelLarge, maxLines = 1)
            player.value?.let { AutoSizeText(it, palette.secondaryText, typography.labelSmall) }
            player.permille?.let { ProgressBar(it, Tone.CAUTION, thickness = 6.dp) }
        }
    }
}

/** The zoo's funds. Coins fly to its icon, and the amount increases as they land. */
@Composable
private fun FundsCounter(session: GameSession) {
    val funds = session.hud.funds
    val textMeasurer = rememberTextMeasurer()
    val style = typography.titleMedium.copy(color = palette.text, fontFeatureSettings = TABULAR_NUMBERS)
    val pulseAmplitude = if (LocalReducedMotion.current) 0f else 0.3f
    ReadoutChip(funds) {
        val iconModifier = Modifier
            .onGloballyPositioned { coordinates ->
                val center = coordinates.boundsInRoot().center
                session.callCore { stage.setCounter(center.x, center.y) }
            }
            .testTag("counter")
            .graphicsLayer {
                scaleX = 1 + pulseAmplitude * session.counterPulse
                scaleY = scaleX
            }
        funds.art?.let { ArtworkImage(it, 28.dp, iconModifier) }
        // The label only reserves the space. `counterText` is drawn instead, so counting causes no recomposition.
        val counterModifier = Modifier.graphicsLayer().drawWithContent {
            val textLayout = textMeasurer.measure(session.counterText, style)
            drawText(textLayout, topLeft = Offset(size.width - textLayout.size.width, 0f))
        }
        Text(funds.label, counterModifier, softWrap = false, style = style)
    }
}

@Composable
private fun Readout(control: Control, style: TextStyle): Unit = ReadoutChip(control) {
    control.art?.let { ArtworkImage(it, 22.dp) }
    Text(control.label, softWrap = false, style = style.copy(fontFeatureSettings = TABULAR_NUMBERS))
}

/** A chip that is drawn shorter than its touch target, so that it covers less of the map. */
@Composable
private fun ReadoutChip(control: Control, content: @Composable RowScope.() -> Unit) {
    val dispatcher = LocalActionDispatcher.current
    val interactionSource = remember { MutableInteractionSource() }
    Row(
        Modifier
            .clickableControl(interactionSource) { dispatcher.dispatch(control.action, null) }
            .setAccessibilityLabel(control.spoken)
            .sizeIn(minWidth = MinTouchTarget, minHeight = MinTouchTarget)
            .wrapContentHeight()
            .raisedSurface(palette.card, palette.edge, 24.dp, getFocusRingColor(interactionSource))
            .padding(start = 6.dp, top = 4.dp, end = 10.dp, bottom = 4.dp),
        Arrangement.spacedBy(4.dp),
        Alignment.CenterVertically,
        content,
    )
}

/** The OpenType feature that gives all digits the same width. */
private const val TABULAR_NUMBERS: String = "tnum"
