package dev.isozoo.ui.scene

import dev.isozoo.Stage
import dev.isozoo.ui.design.Atlas

/** Android always draws on the GPU, where a cache gains nothing. */
internal actual fun createCachingRenderer(atlas: Atlas, stage: Stage): SceneRenderer = MeshRenderer(atlas, stage)
