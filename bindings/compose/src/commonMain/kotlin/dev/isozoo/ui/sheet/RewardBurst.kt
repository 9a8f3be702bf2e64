package dev.isozoo.ui.sheet

import androidx.compose.animation.core.Animatable
import androidx.compose.animation.core.LinearEasing
import androidx.compose.animation.core.tween
import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.graphics.Brush
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.unit.dp
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.design.LocalAtlas
import dev.isozoo.ui.design.LocalReducedMotion
import dev.isozoo.ui.design.drawSprite
import dev.isozoo.ui.game.GameSession
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.drop
import kotlin.math.cos
import kotlin.math.sin
import kotlin.math.sqrt

/** Plays a burst of coins over the sheet when a reward is claimed, because the sheet hides the scene's own effect. */
@Composable
internal fun RewardBurst(session: GameSession) {
    if (LocalReducedMotion.current) return
    val atlas = LocalAtlas.current
    val coinFrames = remember(atlas) { List(COIN_FRAME_COUNT) { atlas["effect/coin/$it"] } }
    val sparkle = atlas["effect/sparkle"]
    val animation = remember { Animatable(1f) }
    LaunchedEffect(session) {
        snapshotFlow { session.claimedRewardCount }.drop(1).collectLatest {
            animation.snapTo(if (session.sheet == null) 1f else 0f)
            animation.animateTo(1f, tween(DURATION_MS, easing = LinearEasing))
        }
    }
    Canvas(Modifier.fillMaxSize().graphicsLayer()) {
        val progress = animation.value
        if (progress == 1f) return@Canvas
        val radius = 210.dp.toPx()
        val glowColors = listOf(BrandColors.Gold.copy(alpha = 0.6f * (1 - progress)), BrandColors.Gold.copy(alpha = 0f))
        drawCircle(Brush.radialGradient(glowColors, center, radius), radius)
        val opacity = minOf(1f, (1 - progress) / FADE_OUT_FRACTION)
        val spinFrame = (progress * SPIN_FRAME_COUNT).toInt()
        for (particleIndex in 0..<PARTICLE_COUNT) {
            val isSparkle = particleIndex % PARTICLES_PER_SPARKLE == 0
            val sprite = if (isSparkle) sparkle else coinFrames[(particleIndex + spinFrame) % COIN_FRAME_COUNT]
            val position = center + computeParticleOffset(particleIndex, progress) * radius
            drawSprite(atlas, sprite, position, 1.6.dp.toPx(), opacity)
        }
    }
}

/** Returns a particle's offset from the center at [progress], from 0 to 1, in units of the burst's radius. */
private fun computeParticleOffset(particleIndex: Int, progress: Float): Offset {
    val angle = particleIndex * GOLDEN_ANGLE_RADIANS
    val finalDistance = sqrt((particleIndex + 1f) / PARTICLE_COUNT)
    val easedProgress = progress * (2 - progress)
    val distance = finalDistance * easedProgress
    val gravityOffset = progress * (progress - 0.5f)
    return Offset(cos(angle) * distance, sin(angle) * distance + gravityOffset)
}

private const val DURATION_MS: Int = 1100
private const val FADE_OUT_FRACTION: Float = 1f / 3
private const val PARTICLE_COUNT: Int = 36
private const val PARTICLES_PER_SPARKLE: Int = 3
private const val COIN_FRAME_COUNT: Int = 6

/** The number of sprite frames that a coin advances during the burst. */
private const val SPIN_FRAME_COUNT: Int = 14

/** Distributes any number of particles evenly over a disc. */
private const val GOLDEN_ANGLE_RADIANS: Float = 2.39996f
