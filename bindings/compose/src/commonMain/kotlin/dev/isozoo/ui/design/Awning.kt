package dev.isozoo.ui.design

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawWithCache
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp

/** Draws a striped awning of [color] as the background. Its scallops extend [AwningOverhang] below the bounds. */
internal fun Modifier.drawAwning(color: Color): Modifier = drawWithCache {
    // The count is odd, so that both ends have the same color.
    val stripePairCount = (size.width / StripeWidth.toPx()).toInt() / 2
    val stripeCount = stripePairCount * 2 + 1
    val stripeWidth = size.width / stripeCount
    val overhang = AwningOverhang.toPx()
    val scallopSize = Size(stripeWidth, 2 * overhang)
    val lightColor = lerp(color, Color.White, 0.06f)
    val shadowColor = Color.Black.copy(alpha = 0.12f)
    val shadowOffset = Offset(0f, 2.dp.toPx())
    // Stripes overlap by one pixel, which hides the antialiased seam between them.
    val stripeSize = Size(stripeWidth + 1, size.height)
    onDrawBehind {
        for (stripeIndex in 0..<stripeCount) {
            val stripeColor = if (stripeIndex % 2 == 0) color else lightColor
            val left = stripeIndex * stripeWidth
            val scallopTopLeft = Offset(left, size.height - overhang)
            drawOval(shadowColor, scallopTopLeft + shadowOffset, scallopSize)
            drawOval(stripeColor, scallopTopLeft, scallopSize)
            drawRect(stripeColor, Offset(left, 0f), stripeSize)
        }
    }
}

/** A card that shows [title] on an awning, above [content]. */
@Composable
internal fun TitledCard(title: String, modifier: Modifier = Modifier, content: @Composable ColumnScope.() -> Unit) {
    Column(
        modifier.padding(18.dp).widthIn(max = 440.dp).shadow(8.dp, RoundedCornerShape(26.dp)).background(palette.sheet),
    ) {
        val header = Modifier.fillMaxWidth().drawAwning(BrandColors.Coral).padding(16.dp, 12.dp).semantics { heading() }
        Text(title, header, Color.White, textAlign = TextAlign.Center, style = typography.titleLarge)
        Column(Modifier.padding(top = AwningOverhang).padding(18.dp), Arrangement.spacedBy(12.dp), content = content)
    }
}

internal val AwningOverhang: Dp = 9.dp
private val StripeWidth: Dp = 36.dp
