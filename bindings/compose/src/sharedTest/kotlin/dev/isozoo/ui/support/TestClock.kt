package dev.isozoo.ui.support

import dev.isozoo.ui.platform.Clock

const val SECOND_MS = 1000L
const val MINUTE_MS = 60 * SECOND_MS
const val HOUR_MS = 60 * MINUTE_MS
const val DAY_MS = 24 * HOUR_MS

/** 2027-01-02, 09:00 UTC. */
const val START_MS = 1_798_880_400_000L

/** A clock that advances only when a test sets [wallMs]. */
class TestClock : Clock {
    @Volatile override var wallMs = START_MS
    override val uptimeMs get() = wallMs - START_MS + HOUR_MS
    override val bootId = "1"
}
