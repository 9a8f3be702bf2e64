<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp"
    android:height="24dp"
    android:viewportWidth="24"
    android:viewportHeight="24">
    <!-- Toes -->
    <path
        android:fillColor="#FFFFFF"
        android:pathData="M2,10.5a2.2,2.8 0,1 0,4.4 0a2.2,2.8 0,1 0,-4.4 0zM6.6,5.6a2.4,3.1 0,1 0,4.8 0a2.4,3.1 0,1 0,-4.8 0zM12.6,5.6a2.4,3.1 0,1 0,4.8 0a2.4,3.1 0,1 0,-4.8 0zM17.6,10.5a2.2,2.8 0,1 0,4.4 0a2.2,2.8 0,1 0,-4.4 0z" />
    <!-- Pad -->
    <path
        android:fillColor="#FFFFFF"
        android:pathData="M12,11c-3,0 -4,3 -6,5.5c-1.6,2.4 0,5 2.5,4.8c1.3,-0.1 2.2,-0.7 3.5,-0.7s2.2,0.6 3.5,0.7c2.5,0.2 4.1,-2.4 2.5,-4.8c-2,-2.5 -3,-5.5 -6,-5.5z" />
</vector>
