<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.Zoo" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/meadow</item>
        <item name="android:forceDarkAllowed">false</item>
    </style>

    <style name="Theme.Zoo.Starting" parent="Theme.SplashScreen">
        <item name="windowSplashScreenBackground">@color/meadow</item>
        <item name="windowSplashScreenAnimatedIcon">@drawable/lion</item>
        <item name="postSplashScreenTheme">@style/Theme.Zoo</item>
    </style>
</resources>
