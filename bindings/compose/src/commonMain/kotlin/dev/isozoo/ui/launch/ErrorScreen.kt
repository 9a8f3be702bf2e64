package dev.isozoo.ui.launch

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import dev.isozoo.AppText
import dev.isozoo.Emphasis
import dev.isozoo.ui.design.ZooButton
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.localize

/** Shows [message], the reason why no game is open. [onReset] is null unless the save is unrecoverable. */
@Composable
internal fun ErrorScreen(message: String, onRetry: () -> Unit, onReset: (() -> Unit)?) {
    LaunchLayout(localize(AppText.ERROR_TITLE)) {
        Text(message, style = typography.bodyLarge)
        ZooButton(localize(AppText.ERROR_RETRY), onRetry, Modifier.fillMaxWidth(), Emphasis.PRIMARY)
        if (onReset != null) {
            ZooButton(localize(AppText.ERROR_RESET), onReset, Modifier.fillMaxWidth())
            Text(localize(AppText.ERROR_FILE_IS_KEPT), color = palette.secondaryText, style = typography.bodySmall)
        }
    }
}
