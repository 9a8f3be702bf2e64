package dev.isozoo.ui.launch

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import dev.isozoo.AppText
import dev.isozoo.Emphasis
import dev.isozoo.ui.design.ZooButton
import dev.isozoo.ui.design.ZooTextField
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.localize

/** Asks for the player's name on the first launch. [nameError] is why the last submitted name was rejected. */
@Composable
internal fun WelcomeScreen(nameError: String?, onNameEdit: () -> Unit, onSubmit: (playerName: String) -> Unit) {
    var playerName by rememberSaveable { mutableStateOf("") }
    val submitName = { onSubmit(playerName) }
    LaunchLayout(localize(AppText.WELCOME_TITLE)) {
        Text(localize(AppText.WELCOME_TEXT), style = typography.bodyLarge)
        ZooTextField(
            label = localize(AppText.WELCOME_NAME),
            text = playerName,
            onTextChange = { editedName ->
                playerName = editedName
                onNameEdit()
            },
            onSubmit = submitName,
            errorMessage = nameError,
        )
        ZooButton(localize(AppText.WELCOME_START), submitName, Modifier.fillMaxWidth(), Emphasis.PRIMARY)
    }
}
