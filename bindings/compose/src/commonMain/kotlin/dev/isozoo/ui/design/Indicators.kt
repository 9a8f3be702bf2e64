package dev.isozoo.ui.design

import androidx.compose.animation.core.animateFloatAsState
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.TextAutoSize
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.alpha
import androidx.compose.ui.geometry.CornerRadius
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.StrokeCap
import androidx.compose.ui.graphics.drawscope.DrawScope
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import dev.isozoo.PriceTag
import dev.isozoo.SheetItem
import dev.isozoo.Tone
import dev.isozoo.adjustNameColor
import dev.isozoo.formatBadge
import kotlin.math.abs

/** Shows [content] with [count] on its top corner, unless [count] is 0. */
@Composable
internal fun BadgedBox(count: Int, modifier: Modifier = Modifier, content: @Composable () -> Unit) {
    Box(modifier, propagateMinConstraints = true) {
        content()
        val badgeText = remember(count) { formatBadge(count) }
        if (badgeText != null) {
            Box(Modifier.matchParentSize(), Alignment.TopEnd) {
                FontScaleLimit(MAX_HUD_FONT_SCALE) { Badge(badgeText) }
            }
        }
    }
}

@Composable
private fun Badge(text: String) {
    Text(
        text = text,
        modifier = Modifier
            .offset(x = 4.dp, y = (-5).dp)
            .clearAndSetSemantics {}
            .background(Color.White, CircleShape)
            .padding(1.5.dp)
            .background(BrandColors.Coral, CircleShape)
            .widthIn(min = 20.dp * LocalDensity.current.fontScale)
            .padding(horizontal = 5.dp, vertical = 3.dp),
        color = Color.White,
        textAlign = TextAlign.Center,
        style = typography.labelSmall,
    )
}

/** The currency icon and the amount of [price]. */
@Composable
internal fun PriceLabel(price: PriceTag, color: Color = palette.text) {
    Row(verticalAlignment = Alignment.CenterVertically, horizontalArrangement = Arrangement.spacedBy(3.dp)) {
        ArtworkImage(price.art, 20.dp)
        Text(price.text, color = color, softWrap = false, style = typography.labelLarge)
    }
}

/** The title of [item], or its player's name with that player's VIP color and crown. */
@Composable
internal fun ItemTitle(
    item: SheetItem,
    style: TextStyle,
    textAlign: TextAlign = TextAlign.Start,
    maxLines: Int = Int.MAX_VALUE,
) {
    val player = item.player
    val color = player?.colour?.let { createOpaqueColor(adjustNameColor(it, palette.appearance)) } ?: palette.text
    Row(verticalAlignment = Alignment.CenterVertically, horizontalArrangement = Arrangement.spacedBy(4.dp)) {
        Text(
            text = player?.name ?: item.title,
            modifier = Modifier.weight(1f, fill = false),
            color = color,
            textAlign = textAlign,
            overflow = TextOverflow.Ellipsis,
            maxLines = maxLines,
            style = style,
        )
        player?.crown?.let { ArtworkImage(it, 20.dp, Modifier.testTag("crown")) }
    }
}

/** The artwork of [item] in a rounded square of side [sideLength], with its status icon on the corner. */
@Composable
internal fun ItemThumbnail(item: SheetItem, sideLength: Dp) {
    val artwork = item.art ?: return
    Box(Modifier.size(sideLength).background(palette.inset, RoundedCornerShape(percent = 30)), Alignment.Center) {
        ArtworkImage(artwork, sideLength * 0.84f, Modifier.alpha(if (item.refusal == null) 1f else 0.55f))
        item.mark?.let { statusIcon ->
            val corner = Modifier.align(Alignment.BottomEnd).offset(4.dp, 4.dp)
            ArtworkImage(statusIcon, 18.dp, corner.background(BrandColors.Cream, CircleShape).padding(2.dp))
        }
    }
}

/** The [reason] why a control is refused. It has no semantics, because the control's label includes it. */
@Composable
internal fun RefusalText(reason: String, textAlign: TextAlign = TextAlign.Start) {
    val color = palette.getTextColor(Tone.CAUTION)
    Text(reason, Modifier.clearAndSetSemantics {}, color, textAlign = textAlign, style = typography.bodySmall)
}

/** Text that shrinks from the size of [style] until it fits in [maxLines] and in its constraints. */
@Composable
internal fun AutoSizeText(
    text: String,
    color: Color,
    style: TextStyle,
    modifier: Modifier = Modifier,
    maxLines: Int = 1,
) {
    val autoSize = TextAutoSize.StepBased(minFontSize = 7.sp, maxFontSize = style.fontSize)
    Text(text, modifier, color, autoSize = autoSize, maxLines = maxLines, style = style)
}

/** A horizontal bar that is filled to the magnitude of [permille], from 0 to 1000, in the color of [tone]. */
@Composable
internal fun ProgressBar(permille: Int, tone: Tone, modifier: Modifier = Modifier, thickness: Dp = 8.dp) {
    val targetFraction = minOf(1f, abs(permille) / PERMILLE_MAX)
    val fraction by animateFloatAsState(targetFraction, selectMotion(tween()))
    val trackColor = palette.inset
    val fillColor = palette.getBarColor(tone)
    Canvas(modifier.fillMaxWidth().height(thickness)) {
        val cornerRadius = CornerRadius(size.height / 2)
        drawRoundRect(trackColor, cornerRadius = cornerRadius)
        if (fraction > 0) {
            val fillWidth = maxOf(size.width * fraction, size.height)
            drawRoundRect(fillColor, size = Size(fillWidth, size.height), cornerRadius = cornerRadius)
            val highlightTopLeft = Offset(size.height * 0.4f, size.height * 0.18f)
            val highlightSize = Size(fillWidth - size.height * 0.8f, size.height * 0.22f)
            drawRoundRect(Color.White, highlightTopLeft, highlightSize, cornerRadius, alpha = 0.35f)
        }
    }
}

/** An arrowhead that points right, for a row that opens another sheet. */
@Composable
internal fun Chevron(modifier: Modifier = Modifier, color: Color = palette.secondaryText) {
    Canvas(modifier.size(8.dp, 14.dp)) {
        val tip = Offset(size.width - 1.dp.toPx(), size.height / 2)
        drawGlyphLine(color, Offset.Zero, tip)
        drawGlyphLine(color, Offset(0f, size.height), tip)
    }
}

/** Draws one stroke of a vector icon from [start] to [end]. */
internal fun DrawScope.drawGlyphLine(color: Color, start: Offset, end: Offset): Unit =
    drawLine(color, start, end, GlyphStrokeWidth.toPx(), StrokeCap.Round)

internal val GlyphStrokeWidth: Dp = 2.5.dp
internal const val PERMILLE_MAX: Float = 1000f
