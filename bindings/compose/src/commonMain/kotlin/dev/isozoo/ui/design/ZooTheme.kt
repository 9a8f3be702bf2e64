package dev.isozoo.ui.design

import androidx.compose.animation.core.FiniteAnimationSpec
import androidx.compose.animation.core.snap
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.material3.LocalContentColor
import androidx.compose.material3.MaterialTheme
import androidx.compose.material3.Typography
import androidx.compose.material3.darkColorScheme
import androidx.compose.material3.lightColorScheme
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.ReadOnlyComposable
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.em
import androidx.compose.ui.unit.sp
import dev.isozoo.Tone

internal val LocalAtlas: ProvidableCompositionLocal<Atlas> =
    staticCompositionLocalOf { error("LocalAtlas is read outside ZooApp") }
internal val LocalReducedMotion: ProvidableCompositionLocal<Boolean> = compositionLocalOf { false }
private val LocalPalette: ProvidableCompositionLocal<Palette> = compositionLocalOf { LightPalette }

internal val palette: Palette
    @Composable @ReadOnlyComposable
    get() = LocalPalette.current

internal val typography: Typography
    @Composable @ReadOnlyComposable
    get() = MaterialTheme.typography

/** Applies the game's font and its light or dark colors, as the system selects, to [content]. */
@Composable
fun ZooTheme(content: @Composable () -> Unit) {
    val themePalette = if (isSystemInDarkTheme()) DarkPalette else LightPalette
    val baseScheme = if (themePalette.isDark) darkColorScheme() else lightColorScheme()
    val colorScheme = baseScheme.copy(
        primary = themePalette.getTextColor(Tone.GOOD),
        surface = themePalette.card,
        onSurface = themePalette.text,
        onSurfaceVariant = themePalette.secondaryText,
        outline = themePalette.secondaryText,
        error = themePalette.getTextColor(Tone.BAD),
    )
    MaterialTheme(colorScheme, typography = ZooTypography) { PaletteProvider(themePalette, content) }
}

/** Makes [newPalette] the palette of [content]. */
@Composable
internal fun PaletteProvider(newPalette: Palette, content: @Composable () -> Unit): Unit = CompositionLocalProvider(
    LocalPalette provides newPalette,
    LocalContentColor provides newPalette.text,
    content = content,
)

/** Returns [animationSpec], or an instant change if reduced motion is enabled. */
@Composable
internal fun <T> selectMotion(animationSpec: FiniteAnimationSpec<T>): FiniteAnimationSpec<T> =
    if (LocalReducedMotion.current) snap() else animationSpec

/** Nunito in the weights Medium, Bold and Black. It is bundled so that lines break alike on every system. */
internal expect val ZooFontFamily: FontFamily

private fun createTextStyle(fontSizeSp: Int, weight: FontWeight): TextStyle =
    TextStyle(fontSize = fontSizeSp.sp, lineHeight = 1.28.em, fontWeight = weight, fontFamily = ZooFontFamily)

private val ZooTypography: Typography = Typography(
    headlineMedium = createTextStyle(28, FontWeight.Black),
    titleLarge = createTextStyle(21, FontWeight.Black),
    titleMedium = createTextStyle(18, FontWeight.Black),
    titleSmall = createTextStyle(15, FontWeight.Bold),
    bodyLarge = createTextStyle(16, FontWeight.Medium),
    bodyMedium = createTextStyle(14, FontWeight.Medium),
    bodySmall = createTextStyle(13, FontWeight.Medium),
    labelLarge = createTextStyle(14, FontWeight.Black),
    labelMedium = createTextStyle(13, FontWeight.Bold),
    labelSmall = createTextStyle(11, FontWeight.Bold),
)
