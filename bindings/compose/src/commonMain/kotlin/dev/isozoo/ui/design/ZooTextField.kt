package dev.isozoo.ui.design

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.KeyboardActions
import androidx.compose.foundation.text.KeyboardOptions
import androidx.compose.material3.OutlinedTextField
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.input.key.onKeyEvent
import androidx.compose.ui.text.input.ImeAction
import androidx.compose.ui.text.input.KeyboardCapitalization
import androidx.compose.ui.unit.dp
import dev.isozoo.truncateFieldText
import dev.isozoo.ui.game.findShortcut

/** A text field of at most [maxCodePoints] code points. The keyboard's Done action calls [onSubmit]. */
@Composable
internal fun ZooTextField(
    label: String,
    text: String,
    onTextChange: (String) -> Unit,
    onSubmit: () -> Unit,
    modifier: Modifier = Modifier,
    maxCodePoints: Int = Int.MAX_VALUE,
    isMultiline: Boolean = false,
    errorMessage: String? = null,
) {
    OutlinedTextField(
        value = text,
        onValueChange = { onTextChange(truncateFieldText(it, maxCodePoints)) },
        // A field leaves the key-down events of printable keys unconsumed, and they must not move the map.
        modifier = modifier.fillMaxWidth().onKeyEvent { findShortcut(it) != null },
        textStyle = typography.bodyLarge,
        label = { Text(label) },
        supportingText = errorMessage?.let { message -> { Text(message) } },
        isError = errorMessage != null,
        keyboardOptions = KeyboardOptions(
            capitalization = if (isMultiline) KeyboardCapitalization.None else KeyboardCapitalization.Words,
            autoCorrectEnabled = false,
            imeAction = ImeAction.Done,
        ),
        keyboardActions = KeyboardActions(onDone = { onSubmit() }),
        singleLine = !isMultiline,
        minLines = if (isMultiline) 3 else 1,
        maxLines = if (isMultiline) 5 else 1,
        shape = RoundedCornerShape(14.dp),
    )
}
