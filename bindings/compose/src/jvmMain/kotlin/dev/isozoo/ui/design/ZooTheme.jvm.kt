package dev.isozoo.ui.design

import androidx.compose.ui.text.font.FontFamily
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.platform.Font

internal actual val ZooFontFamily: FontFamily = FontFamily(
    Font("font/nunito_medium.ttf", FontWeight.Medium),
    Font("font/nunito_bold.ttf", FontWeight.Bold),
    Font("font/nunito_black.ttf", FontWeight.Black),
)
