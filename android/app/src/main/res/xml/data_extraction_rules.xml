<?xml version="1.0" encoding="utf-8"?>
<!-- The rules of full_backup_content.xml, for Android 12 and later. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="zoo.sqlite.backup-1" />
        <include domain="sharedpref" path="settings.xml" />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="zoo.sqlite.backup-1" />
        <include domain="sharedpref" path="settings.xml" />
    </device-transfer>
</data-extraction-rules>
