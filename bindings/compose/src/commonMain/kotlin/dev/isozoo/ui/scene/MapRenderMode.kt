package dev.isozoo.ui.scene

/** How the map is drawn. */
enum class MapRenderMode {
    /** Draws all sprites as triangle meshes in every frame, which is fastest on a GPU. */
    DIRECT,

    /** Reuses rasterized images between frames, which is fastest without a GPU. On Android it equals [DIRECT]. */
    CACHED,

    /** Draws nothing, while the game and the gestures still run. For tests that take no screenshot. */
    SKIPPED,
}
