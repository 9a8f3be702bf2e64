<?xml version="1.0" encoding="utf-8"?>
<!-- Only what Android alone has to say. The game's own words are in assets/text. -->
<resources>
    <string name="app_name" translatable="false">isozoo</string>
    <string name="welcome_title">Your zoo is waiting!</string>
    <string name="welcome_text">A few rabbits, a snack bar and a queue at the gate. Who is in charge?</string>
    <string name="welcome_name">Your name</string>
    <string name="welcome_start">Open the gates</string>
    <string name="trouble_title">The gates are stuck</string>
    <string name="trouble_retry">Try again</string>
    <string name="trouble_start_over">Start a new zoo</string>
    <string name="trouble_file_is_kept">If you start a new zoo, the old file is set aside and not deleted.</string>
    <string name="map">Map of the zoo</string>
    <string name="list_the_map">List what is on the map</string>
    <string name="less">Less</string>
    <string name="more">More</string>
    <string name="reminders_channel">News from the zoo</string>
    <string name="notifications_blocked">To get reminders, allow notifications in Android’s settings.</string>
    <string name="no_app_for_that">No app on this device can open that.</string>
    <string name="export_failed">The save could not be written there.</string>
    <string name="import_failed">That file could not be read.</string>
    <string name="store_unreachable">Google Play did not answer. Try again later.</string>
    <string name="purchase_failed">The purchase did not go through.</string>
    <string name="purchases_restored">Your purchases are up to date.</string>
    <string name="nothing_to_restore">This Google account has no subscription to restore.</string>
</resources>
