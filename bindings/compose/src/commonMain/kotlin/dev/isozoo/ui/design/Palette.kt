package dev.isozoo.ui.design

import androidx.compose.runtime.Immutable
import androidx.compose.ui.graphics.Color
import dev.isozoo.Appearance
import dev.isozoo.BrandPalette
import dev.isozoo.ButtonPalette
import dev.isozoo.Emphasis
import dev.isozoo.ThemePalette
import dev.isozoo.Tone
import dev.isozoo.ToneColors
import dev.isozoo.getBrandPalette
import dev.isozoo.getThemePalette

/** The core's [BrandPalette] as Compose colors. */
internal object BrandColors {
    private val colors: BrandPalette = getBrandPalette()
    val Leaf: Color = createOpaqueColor(colors.leaf)
    val Coral: Color = createOpaqueColor(colors.coral)
    val Lagoon: Color = createOpaqueColor(colors.lagoon)
    val Gold: Color = createOpaqueColor(colors.gold)
    val Honey: Color = createOpaqueColor(colors.honey)
    val Sprout: Color = createOpaqueColor(colors.sprout)
    val Cream: Color = createOpaqueColor(colors.cream)
    val Night: Color = createOpaqueColor(colors.night)
}

/** The colors of a button's [face], [text] and bottom [edge]. */
@Immutable
internal data class ButtonColors(val face: Color, val text: Color, val edge: Color)

/** The core's [ThemePalette] as Compose colors. */
@Immutable
internal class Palette(private val colors: ThemePalette) {
    val appearance: Appearance = colors.appearance
    val isDark: Boolean = appearance == Appearance.DARK
    val sheet: Color = createOpaqueColor(colors.sheet)
    val card: Color = createOpaqueColor(colors.card)
    val edge: Color = createOpaqueColor(colors.edge)
    val outline: Color? = colors.outline?.let(::createOpaqueColor)
    val inset: Color = createOpaqueColor(colors.inset)
    val text: Color = getTextColor(Tone.PLAIN)
    val secondaryText: Color = createOpaqueColor(colors.secondaryText)
    val dimmedButtonColors: ButtonColors = colors.dimmedButton.toButtonColors()
    val highlightedButtonColors: ButtonColors = colors.highlightedButton.toButtonColors()

    fun getTextColor(tone: Tone): Color = colors.text.getColor(tone)

    fun getBarColor(tone: Tone): Color = colors.bar.getColor(tone)

    fun getButtonColors(emphasis: Emphasis): ButtonColors = when (emphasis) {
        Emphasis.ORDINARY -> colors.ordinaryButton
        Emphasis.PRIMARY -> colors.primaryButton
        Emphasis.DESTRUCTIVE -> colors.destructiveButton
        Emphasis.ROYAL -> colors.royalButton
    }.toButtonColors()

    /** Returns the palette for the contents of a card of [tone]. */
    fun applyTone(tone: Tone): Palette = if (tone == Tone.PLAIN) this else getPalette(appearance, tone)
}

private fun ToneColors.getColor(tone: Tone): Color {
    val rgb = when (tone) {
        Tone.PLAIN -> plain
        Tone.GOOD -> good
        Tone.CAUTION -> caution
        Tone.BAD -> bad
        Tone.ROYAL -> royal
    }
    return createOpaqueColor(rgb)
}

private fun ButtonPalette.toButtonColors(): ButtonColors =
    ButtonColors(createOpaqueColor(face), createOpaqueColor(text), edge?.let(::createOpaqueColor) ?: Color.Transparent)

private fun getPalette(appearance: Appearance, tone: Tone): Palette = Palettes.getValue(appearance).getValue(tone)

/** Every palette, read once so that a recomposition makes no call to the core. */
private val Palettes: Map<Appearance, Map<Tone, Palette>> = Appearance.entries.associateWith { appearance ->
    Tone.entries.associateWith { tone -> Palette(getThemePalette(appearance, tone)) }
}

internal val LightPalette: Palette = getPalette(Appearance.LIGHT, Tone.PLAIN)
internal val DarkPalette: Palette = getPalette(Appearance.DARK, Tone.PLAIN)
