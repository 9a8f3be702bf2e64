package dev.isozoo.ui.scene

import android.graphics.BitmapShader
import android.graphics.Canvas.VertexMode
import android.graphics.Paint
import android.graphics.PorterDuff
import android.graphics.PorterDuffColorFilter
import android.graphics.Shader
import androidx.compose.ui.graphics.Canvas
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.graphics.asAndroidBitmap
import androidx.compose.ui.graphics.nativeCanvas

internal actual class MeshPaint actual constructor(image: ImageBitmap) {
    private val paint: Paint = Paint().apply {
        isAntiAlias = false
        isFilterBitmap = true
        shader = BitmapShader(image.asAndroidBitmap(), Shader.TileMode.CLAMP, Shader.TileMode.CLAMP)
    }

    actual fun setTint(argb: Int) {
        paint.colorFilter = PorterDuffColorFilter(argb, PorterDuff.Mode.MULTIPLY)
    }

    actual fun drawQuads(canvas: Canvas, mesh: SpriteMesh, firstQuad: Int, quadCount: Int) {
        canvas.nativeCanvas.drawVertices(
            VertexMode.TRIANGLES,
            quadCount * FLOATS_PER_QUAD,
            mesh.positions,
            firstQuad * FLOATS_PER_QUAD,
            mesh.textureCoordinates,
            firstQuad * FLOATS_PER_QUAD,
            mesh.vertexColors,
            firstQuad * VERTICES_PER_QUAD,
            BATCH_INDICES,
            0,
            quadCount * INDICES_PER_QUAD,
            paint,
        )
    }
}

internal actual fun Canvas.fillColor(argb: Int): Unit = nativeCanvas.drawColor(argb)
