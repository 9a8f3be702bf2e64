package dev.isozoo.ui.store

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.navigationevent.NavigationEventInfo
import androidx.navigationevent.compose.NavigationBackHandler
import androidx.navigationevent.compose.rememberNavigationEventState
import dev.isozoo.Emphasis
import dev.isozoo.ui.LocalLanguage
import dev.isozoo.ui.design.BrandColors
import dev.isozoo.ui.design.TitledCard
import dev.isozoo.ui.design.ZooButton
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.input.blockPointerInput
import dev.isozoo.ui.input.rememberInputGuard
import dev.isozoo.ui.selectText

/** A button of the fake store's dialog. [execute] applies the choice and returns the event to emit. */
internal class FakeStoreChoice(val english: String, val french: String, val execute: () -> BillingEvent)

/** A modal dialog that says that the store is fake, and offers [choices]. */
@Composable
internal fun FakeStoreDialog(
    choices: List<FakeStoreChoice>,
    onChoose: (FakeStoreChoice) -> Unit,
    onCancel: () -> Unit,
) {
    val language = LocalLanguage.current
    val title = language.selectText("Fake store", "Boutique factice")
    val explanation = language.selectText(
        "This store is fake: no money is charged. Choose the result.",
        "Cette boutique est factice\u00A0: rien n’est débité. Choisissez le résultat.",
    )
    val guard = rememberInputGuard(key = choices, isLockedInitially = true)
    NavigationBackHandler(rememberNavigationEventState(NavigationEventInfo.None), onBackCompleted = onCancel)
    val scrim = Modifier.fillMaxSize().background(BrandColors.Night.copy(alpha = 0.6f)).blockPointerInput()
    Box(scrim.safeDrawingPadding(), Alignment.Center) {
        TitledCard(title, Modifier.semantics { paneTitle = title }.verticalScroll(rememberScrollState())) {
            Text(explanation, style = typography.bodyLarge)
            for (choice in choices) {
                val label = language.selectText(choice.english, choice.french)
                ZooButton(label, { if (!guard.isLocked) onChoose(choice) }, Modifier.fillMaxWidth(), Emphasis.ROYAL)
            }
            ZooButton(language.selectText("Cancel", "Annuler"), onCancel, Modifier.fillMaxWidth())
        }
    }
}
