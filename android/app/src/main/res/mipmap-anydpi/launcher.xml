<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/meadow" />
    <foreground android:drawable="@drawable/lion" />
    <monochrome>
        <inset android:drawable="@drawable/paw" android:inset="27%" />
    </monochrome>
</adaptive-icon>
