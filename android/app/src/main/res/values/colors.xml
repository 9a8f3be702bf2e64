<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="meadow">#3C9A3A</color>
</resources>
