package dev.isozoo.ui.design

import androidx.compose.foundation.ScrollState
import androidx.compose.runtime.Composable

/** Touch screens show no scrollbar. */
@Composable
internal actual fun Scrollbar(state: ScrollState): Unit = Unit
