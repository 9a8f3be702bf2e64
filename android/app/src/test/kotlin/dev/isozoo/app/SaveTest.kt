package dev.isozoo.app

import android.app.Activity
import android.content.Intent
import androidx.core.net.toUri
import dev.isozoo.GameException
import dev.isozoo.Language
import dev.isozoo.app.platform.copyAtMost
import dev.isozoo.app.support.AndroidAppDriver
import dev.isozoo.ui.support.HOUR_MS
import dev.isozoo.ui.support.buildGiftShop
import dev.isozoo.ui.support.hasGiftShop
import org.junit.Test
import org.robolectric.Shadows.shadowOf
import org.xmlpull.v1.XmlPullParser
import java.io.ByteArrayOutputStream
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class SaveTest : AndroidAppDriver() {
    private val documentFile get() = application.cacheDir.resolve("picked document")

    /** Asserts that a picker was started with [expectedAction], and returns [documentFile] to it as the result. */
    private fun pickDocument(expectedAction: String) {
        val pickerIntent = shadowOf(activity).nextStartedActivityForResult.intent
        assertEquals(expectedAction, pickerIntent.action)
        shadowOf(activity).receiveResult(pickerIntent, Activity.RESULT_OK, Intent().setData(documentFile.toUri()))
        repeat(2) { waitForIdle() }
    }

    private fun importDocument() {
        pressControls("Menu", "Settings", "Import a game", "Choose a file")
        pickDocument(Intent.ACTION_OPEN_DOCUMENT)
    }

    /** Returns the files that the backup rules in the XML resource [rulesResourceId] include. */
    private fun readBackupFiles(rulesResourceId: Int) = buildSet {
        val parser = application.resources.getXml(rulesResourceId)
        while (parser.next() != XmlPullParser.END_DOCUMENT) {
            if (parser.eventType == XmlPullParser.START_TAG && parser.getAttributeValue(null, "domain") == "file") {
                add(saveDirectory.resolve(parser.getAttributeValue(null, "path")))
            }
        }
    }

    @Test
    fun `importing an exported game restores it and leaves no cache file`() {
        launchWithSave()
        val exportedShopCount = game.shops().size
        val contentResolver = shadowOf(application.contentResolver)
        contentResolver.registerOutputStreamSupplier(documentFile.toUri(), documentFile::outputStream)
        pressControls("Menu", "Settings", "Export my game")
        pickDocument(Intent.ACTION_CREATE_DOCUMENT)
        pressControls("Close")
        buildGiftShop()
        assertEquals(exportedShopCount + 1, game.shops().size)

        importDocument()
        assertEquals(exportedShopCount, game.shops().size)
        assertContains(screenTexts, "Your game has been imported.")
        assertEquals(emptyList(), application.cacheDir.list()!!.filter { it.endsWith(".sqlite") })
    }

    @Test
    fun `importing a missing or invalid file shows an error and leaves the game unchanged`() {
        launchWithSave()
        val expectedChecksum = game.checksum()
        importDocument()
        assertContains(toastTexts, "That file could not be read.")
        returnToMap()

        documentFile.writeText("A shopping list. ".repeat(100))
        importDocument()
        assertContains(screenTexts, GameException.NotASave().text(Language.ENGLISH))
        assertEquals(expectedChecksum, game.checksum())
    }

    @Test
    fun `copyAtMost stops at maxBytes`() {
        val output = ByteArrayOutputStream()
        ByteArray(50_000).inputStream().copyAtMost(maxBytes = 10_001, output)
        assertEquals(10_001, output.size())
    }

    @Test
    fun `the files in Android's backup are sufficient to restore the game`() {
        launchWithSave()
        buildGiftShop()
        simulateAbsence(HOUR_MS)
        terminateApp()
        val backupFiles = readBackupFiles(R.xml.data_extraction_rules)
        assertEquals(backupFiles, readBackupFiles(R.xml.full_backup_content))
        saveDirectory.listFiles()!!.filter { it !in backupFiles }.forEach { it.delete() }

        launchApp()
        assertTrue(hasGiftShop)
    }
}
