package dev.isozoo.ui.blocks

import androidx.compose.foundation.interaction.MutableInteractionSource
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.selection.toggleable
import androidx.compose.material3.Slider
import androidx.compose.material3.SliderState
import androidx.compose.material3.Switch
import androidx.compose.material3.SwitchDefaults
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalFocusManager
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.clearAndSetSemantics
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.unit.dp
import dev.isozoo.AppText
import dev.isozoo.Block
import dev.isozoo.DialRange
import dev.isozoo.InputValue
import dev.isozoo.Tone
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.design.ControlButton
import dev.isozoo.ui.design.MinTouchTarget
import dev.isozoo.ui.design.PERMILLE_MAX
import dev.isozoo.ui.design.ProgressBar
import dev.isozoo.ui.design.RefusalList
import dev.isozoo.ui.design.ZooButton
import dev.isozoo.ui.design.ZooTextField
import dev.isozoo.ui.design.getFocusRingColor
import dev.isozoo.ui.design.palette
import dev.isozoo.ui.design.raisedSurface
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.input.LocalActionDispatcher
import dev.isozoo.ui.input.focusByKeyboardOnly
import dev.isozoo.ui.localize

@Composable
internal fun SliderBlock(block: Block.Dial) {
    val dispatcher = LocalActionDispatcher.current
    val range = DialRange(block.min, block.max, block.step)

    fun submitValue(value: Long): Unit = dispatcher.dispatch(block.action, InputValue.Number(value))

    Column(Modifier.blockSurface()) {
        FigureRow(block.figure, Modifier.clearAndSetSemantics {})
        Row(verticalAlignment = Alignment.CenterVertically, horizontalArrangement = Arrangement.spacedBy(6.dp)) {
            StepButton("−", AppText.DECREASE) { submitValue(range.offsetValue(block.value, stepCount = -1)) }
            ValueSlider(block, Modifier.weight(1f)) { fraction -> submitValue(range.snapFraction(fraction)) }
            StepButton("+", AppText.INCREASE) { submitValue(range.offsetValue(block.value, stepCount = 1)) }
        }
    }
}

@Composable
private fun ValueSlider(block: Block.Dial, modifier: Modifier, onFractionChange: (Double) -> Unit) {
    // During a drag the thumb follows the pointer, because the core's value arrives a frame later.
    var draggedFraction: Float? by remember { mutableStateOf(null) }
    val range = maxOf(1, block.max - block.min).toFloat()
    val state = remember { SliderState() }
    state.value = draggedFraction ?: ((block.value - block.min) / range)
    Slider(
        state = state,
        onValueChange = { fraction ->
            draggedFraction = fraction
            onFractionChange(fraction.toDouble())
        },
        onValueChangeFinished = { draggedFraction = null },
        modifier = modifier.semantics {
            contentDescription = block.figure.label
            stateDescription = block.figure.value
        },
        thumb = {
            val thumbBounds = Modifier.size(30.dp, MinTouchTarget).padding(vertical = 8.dp)
            val colors = palette.highlightedButtonColors
            Spacer(thumbBounds.raisedSurface(colors.face, colors.edge))
        },
        track = { ProgressBar((state.value * PERMILLE_MAX).toInt(), Tone.GOOD, thickness = 12.dp) },
    )
}

@Composable
private fun StepButton(symbol: String, accessibilityLabel: AppText, onClick: () -> Unit): Unit =
    ZooButton(symbol, onClick, accessibilityLabel = localize(accessibilityLabel), style = typography.titleLarge)

@Composable
internal fun FieldBlock(block: Block.Field) {
    val dispatcher = LocalActionDispatcher.current
    val focusManager = LocalFocusManager.current
    var text by rememberSaveable(block.text) { mutableStateOf(block.text) }
    val submitText = {
        focusManager.clearFocus()
        dispatcher.dispatch(block.submit.action, InputValue.Typed(text))
    }
    Column(Modifier.blockSurface(), Arrangement.spacedBy(8.dp)) {
        ZooTextField(
            label = block.label,
            text = text,
            onTextChange = { text = it },
            onSubmit = submitText,
            maxCodePoints = block.maxChars,
            isMultiline = block.multiline,
        )
        ControlButton(block.submit, Modifier.fillMaxWidth(), submitText)
        RefusalList(listOf(block.submit))
    }
}

@Composable
internal fun SwitchBlock(block: Block.Switch) {
    val dispatcher = LocalActionDispatcher.current
    val interactionSource = remember { MutableInteractionSource() }
    Row(
        Modifier
            .focusByKeyboardOnly()
            .toggleable(block.on, interactionSource, indication = null, role = Role.Switch) { isOn ->
                dispatcher.dispatch(block.action, InputValue.Switched(isOn))
            }
            .blockSurface(getFocusRingColor(interactionSource)),
        Arrangement.spacedBy(10.dp),
        Alignment.CenterVertically,
    ) {
        Column(Modifier.weight(1f)) {
            Text(block.label, style = typography.titleSmall)
            block.detail?.let { DetailText(it) }
        }
        val colors = SwitchDefaults.colors(
            checkedThumbColor = Color.White,
            checkedTrackColor = BrandColors.Leaf,
            uncheckedTrackColor = palette.inset,
        )
        Switch(block.on, onCheckedChange = null, colors = colors)
    }
}
