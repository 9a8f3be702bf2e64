package dev.isozoo.ui.scene

import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.derivedStateOf
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.graphics.graphicsLayer
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.CustomAccessibilityAction
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.customActions
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.onClick
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.semantics.stateDescription
import androidx.compose.ui.semantics.traversalIndex
import androidx.compose.ui.text.rememberTextMeasurer
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.toSize
import dev.isozoo.AimStep
import dev.isozoo.Language
import dev.isozoo.ui.LocalLanguage
import dev.isozoo.ui.design.LocalAtlas
import dev.isozoo.ui.design.typography
import dev.isozoo.ui.game.GameSession

/** The map of [session]. A frame redraws this one layer, and causes no recomposition or layout. */
@Composable
internal fun ZooMap(session: GameSession, renderMode: MapRenderMode) {
    val atlas = LocalAtlas.current
    val density = LocalDensity.current.density
    val textMeasurer = rememberTextMeasurer()
    val labelStyle = typography.labelLarge.copy(textAlign = TextAlign.Center)
    val labelRenderer = remember(session, textMeasurer, labelStyle) { LabelRenderer(session, textMeasurer, labelStyle) }
    val sceneRenderer = remember(session, renderMode) {
        when (renderMode) {
            MapRenderMode.DIRECT -> MeshRenderer(atlas, session.stage)
            MapRenderMode.CACHED -> createCachingRenderer(atlas, session.stage)
            MapRenderMode.SKIPPED -> null
        }
    }
    // The HUD changes every second, which must not recompose the map.
    val mapControl by remember(session) { derivedStateOf { session.hud.map } }
    val isToolActive by remember(session) { derivedStateOf { session.hud.tool != null } }
    val language = LocalLanguage.current
    var aimAnnouncement: String? by remember(isToolActive) { mutableStateOf(null) }
    Spacer(
        Modifier
            .fillMaxSize()
            .onSizeChanged { session.resizeViewport(it.toSize(), density) }
            .pointerInput(session) { detectMapGestures(session) }
            .pointerInput(session) { detectWheelZoom(session) }
            .semantics {
                contentDescription = mapControl.spoken
                traversalIndex = 1f
                onClick(mapControl.label) {
                    session.press(mapControl.action)
                    true
                }
                if (isToolActive) {
                    customActions = createAimActions(session, language) { aimAnnouncement = it }
                    liveRegion = LiveRegionMode.Polite
                    aimAnnouncement?.let { stateDescription = it }
                }
            }
            .graphicsLayer()
            .drawBehind {
                if (sceneRenderer == null || session.frameCount == 0) return@drawBehind
                session.callCore { sceneRenderer.drawFrame(drawContext.canvas, size, frame) }
                with(labelRenderer) { drawLabels(session.frame) }
            },
    )
}

/** Returns the screen reader's actions that move the ghost. [onMove] receives the text to announce. */
private fun createAimActions(
    session: GameSession,
    language: Language,
    onMove: (String?) -> Unit,
): List<CustomAccessibilityAction> = AimStep.entries.map { step ->
    CustomAccessibilityAction(step.text(language)) {
        session.callCore { onMove(screen.moveGhost(step)) }
        true
    }
}
