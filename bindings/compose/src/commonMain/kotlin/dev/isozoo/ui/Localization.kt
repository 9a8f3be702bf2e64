package dev.isozoo.ui

import androidx.compose.runtime.Composable
import androidx.compose.runtime.ProvidableCompositionLocal
import androidx.compose.runtime.compositionLocalOf
import androidx.compose.runtime.remember
import dev.isozoo.AppText
import dev.isozoo.Language

/** Returns [english] or [french], whichever is in this language. For texts that only one platform has. */
fun Language.selectText(english: String, french: String): String = when (this) {
    Language.ENGLISH -> english
    Language.FRENCH -> french
}

internal val LocalLanguage: ProvidableCompositionLocal<Language> = compositionLocalOf { Language.ENGLISH }

/** Returns [text] in the language of the player's settings. */
@Composable
internal fun localize(text: AppText): String {
    val language = LocalLanguage.current
    return remember(text, language) { text.text(language) }
}
