<?xml version="1.0" encoding="utf-8"?>
<!-- An open save is three files that change together. Its newest backup is a single consistent file. -->
<full-backup-content>
    <include domain="file" path="zoo.sqlite.backup-1" />
    <include domain="sharedpref" path="settings.xml" />
</full-backup-content>
