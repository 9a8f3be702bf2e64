## The screens before a game opens

app-welcome_title = Your zoo is waiting!
app-welcome_text = A few rabbits, a snack bar and a queue at the gate. Who is in charge?
app-welcome_name = Your name
app-welcome_start = Open the gates
app-error_title = The gates are stuck
app-error_retry = Try again
app-error_reset = Start a new zoo
app-error_file_is_kept = If you start a new zoo, the old file is set aside and not deleted.
app-graphics_unavailable = The game’s pictures could not be loaded.

## Messages from the platform and the store

app-reminders_channel = News from the zoo
app-notifications_blocked = To get reminders, allow notifications in your device’s settings.
app-no_handler_app = No app on this device can open that.
app-export_failed = The save could not be written there.
app-import_failed = That file could not be read.
app-store_unreachable = The store did not answer. Try again later.
app-purchase_failed = The purchase did not go through.
app-purchase_pending = VIP starts once your purchase is approved.
app-purchases_restored = Your purchases are up to date.
app-nothing_to_restore = This account has no subscription to restore.

## Accessibility labels

app-decrease = Less
app-increase = More
hud-map = Map of the zoo
hud-map-objects = List what is on the map
hud-recenter = Recenter the map
aim-next_column = Next column
aim-previous_column = Previous column
aim-next_row = Next row
aim-previous_row = Previous row
aim-start_here = Start here
aim-position = Column { $column }, row { $row }. { $status }
