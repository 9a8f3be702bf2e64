package dev.isozoo.ui.support

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.layout.width
import androidx.compose.material3.Text
import androidx.compose.ui.Modifier
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.onRoot
import androidx.compose.ui.test.v2.runDesktopComposeUiTest
import androidx.compose.ui.unit.dp
import dev.isozoo.ui.design.ZooTheme
import kotlin.test.Test
import kotlin.test.assertEquals

@OptIn(ExperimentalTestApi::class)
class LayoutViolationsTest {
    @Test
    fun `findLayoutViolations reports each kind of violation`() = runDesktopComposeUiTest(width = 411, height = 891) {
        setContent {
            ZooTheme {
                Column {
                    Text("Far too long a line", Modifier.width(60.dp), maxLines = 1)
                    Text("Rhinoceros", Modifier.width(40.dp))
                    Text("Displaced", Modifier.offset(x = 400.dp))
                    Text("Tiny", Modifier.clickable {})
                    Spacer(Modifier.size(48.dp).clickable {})
                }
            }
        }
        val expected = listOf(
            "Far too long a line is truncated",
            "Rhinoceros wraps inside a word",
            "Displaced overflows the screen",
            "Tiny is smaller than 48 dp",
            "null has no label",
        )
        assertEquals(expected, onRoot(useUnmergedTree = true).fetchSemanticsNode().findLayoutViolations())
    }
}
