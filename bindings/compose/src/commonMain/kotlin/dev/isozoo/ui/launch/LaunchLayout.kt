package dev.isozoo.ui.launch

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.imePadding
import androidx.compose.foundation.layout.navigationBarsPadding
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.StrokeJoin
import androidx.compose.ui.graphics.drawscope.Stroke
import androidx.compose.ui.graphics.drawscope.withTransform
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.graphics.lerp
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.dp
import androidx.compose.ui.unit.sp
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.design.FontScaleLimit
import dev.isozoo.ui.design.LightPalette
import dev.isozoo.ui.design.LocalAtlas
import dev.isozoo.ui.design.ScrollableColumn
import dev.isozoo.ui.design.TitledCard
import dev.isozoo.ui.design.drawSprite
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.setAccessibilityLabel
import dev.isozoo.ui.design.typography
import kotlin.math.sqrt

/** The layout of the screens before the game: an illustration above a card with [title] and [content]. */
@Composable
internal fun LaunchLayout(title: String, content: @Composable ColumnScope.() -> Unit) {
    val skyColors = if (palette.isDark) DarkSkyColors else LightSkyColors
    val grassColor = if (palette.isDark) Color(0xFF35683C) else Color(0xFF8BC853)
    BoxWithConstraints(Modifier.fillMaxSize().background(grassColor).imePadding()) {
        // The illustration shrinks to leave space for the card, in a short window or above the keyboard.
        val cardHeight = 400.dp * sqrt(LocalDensity.current.fontScale)
        val skyHeight = (maxHeight - cardHeight).coerceIn(110.dp, 520.dp)
        ScrollableColumn {
            Box(Modifier.fillMaxWidth().height(skyHeight).background(Brush.verticalGradient(skyColors))) {
                HillIllustration(grassColor)
                val logoPosition = Modifier.align(Alignment.TopCenter).safeDrawingPadding().padding(top = 40.dp)
                if (skyHeight > 340.dp) FontScaleLimit(1f) { Logo(logoPosition) }
            }
            TitledCard(title, Modifier.align(Alignment.CenterHorizontally).navigationBarsPadding(), content)
        }
    }
}

@Composable
private fun Logo(modifier: Modifier) {
    val name = "isozoo"
    val style = typography.headlineMedium.copy(fontSize = 68.sp)
    val outlineWidth = with(LocalDensity.current) { 13.dp.toPx() }
    val outlineStyle = style.copy(drawStyle = Stroke(outlineWidth, join = StrokeJoin.Round))
    val fillBrush = Brush.verticalGradient(listOf(BrandColors.Cream, BrandColors.Gold, BrandColors.Honey))
    Box(modifier.setAccessibilityLabel(name).graphicsLayer(rotationZ = -4f)) {
        Text(name, Modifier.offset(y = 4.dp), LightPalette.text, style = outlineStyle)
        Text(name, color = LightPalette.text, style = outlineStyle)
        Text(name, style = style.copy(brush = fillBrush))
    }
}

@Composable
private fun HillIllustration(grassColor: Color) {
    val atlas = LocalAtlas.current
    Canvas(Modifier.fillMaxSize()) {
        val scale = minOf(2.dp.toPx(), size.width / IllustrationSize.width, size.height / IllustrationSize.height)
        for (hill in Hills) {
            val color = lerp(grassColor, BrandColors.Leaf, hill.shade)
            val topLeft = Offset(size.width * hill.left, size.height - hill.peakHeight * scale)
            drawOval(color, topLeft, Size(size.width * hill.width, hill.ovalHeight * scale))
        }
        val origin = Offset(size.width / 2, size.height)
        for ((spriteName, offset) in SpriteOffsets) {
            val anchor = origin + offset * scale
            // Sprites face right, so those right of the gate are mirrored to face it.
            val scaleX = if (offset.x > 0) -1f else 1f
            withTransform({ scale(scaleX, 1f, anchor) }) { drawSprite(atlas, atlas[spriteName], anchor, scale) }
        }
    }
}

/** An oval. [left] and [width] are fractions of the window's width, and the heights are in 1x atlas pixels. */
private class Hill(val shade: Float, val left: Float, val width: Float, val peakHeight: Float, val ovalHeight: Float)

private val LightSkyColors: List<Color> = listOf(Color(0xFF3D9BDC), Color(0xFFCDEEFA))
private val DarkSkyColors: List<Color> = listOf(BrandColors.Night, Color(0xFF45508F))

/** The extent of the sprites, in 1x atlas pixels. */
private val IllustrationSize: Size = Size(262f, 125f)

private val Hills: List<Hill> = listOf(
    Hill(shade = 0.45f, left = -0.5f, width = 1.2f, peakHeight = 78f, ovalHeight = 120f),
    Hill(shade = 0.25f, left = 0.35f, width = 1.2f, peakHeight = 72f, ovalHeight = 120f),
    Hill(shade = 0f, left = -0.5f, width = 2f, peakHeight = 56f, ovalHeight = 160f),
)

/** The sprites from back to front, with their offsets from the bottom center in 1x atlas pixels. */
private val SpriteOffsets: Map<String, Offset> = mapOf(
    "fixture/tree/spring" to Offset(-108f, -52f),
    "fixture/tree/summer" to Offset(112f, -50f),
    "animal/giraffe/idle_0" to Offset(-68f, -38f),
    "gate/arch" to Offset(0f, -36f),
    "animal/elephant/idle_0" to Offset(74f, -30f),
    "animal/zebra/idle_0" to Offset(-100f, -10f),
    "animal/flamingo/idle_0" to Offset(108f, -6f),
    "animal/lion/idle_0" to Offset(-48f, -4f),
    "animal/penguin/idle_0" to Offset(52f, -2f),
    "animal/rabbit/idle_0" to Offset(14f, 0f),
)
