<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp"
    android:height="108dp"
    android:viewportWidth="108"
    android:viewportHeight="108">
    <!-- Mane -->
    <path
        android:fillColor="#B8521C"
        android:pathData="M61.9,29.7A8.5,8.5 0,0 1,74.6 39A8.5,8.5 0,0 1,79.5 54A8.5,8.5 0,0 1,74.6 69A8.5,8.5 0,0 1,61.9 78.3A8.5,8.5 0,0 1,46.1 78.3A8.5,8.5 0,0 1,33.4 69A8.5,8.5 0,0 1,28.5 54A8.5,8.5 0,0 1,33.4 39A8.5,8.5 0,0 1,46.1 29.7A8.5,8.5 0,0 1,61.9 29.7z" />
    <!-- Inner mane -->
    <path
        android:fillColor="#E07B28"
        android:pathData="M54,32A7.5,7.5 0,0 1,66.9 36.2A7.5,7.5 0,0 1,74.9 47.2A7.5,7.5 0,0 1,74.9 60.8A7.5,7.5 0,0 1,66.9 71.8A7.5,7.5 0,0 1,54 76A7.5,7.5 0,0 1,41.1 71.8A7.5,7.5 0,0 1,33.1 60.8A7.5,7.5 0,0 1,33.1 47.2A7.5,7.5 0,0 1,41.1 36.2A7.5,7.5 0,0 1,54 32z" />
    <!-- Head -->
    <path
        android:fillColor="#FFC857"
        android:pathData="M35.5,40a5.5,5.5 0,1 0,11 0a5.5,5.5 0,1 0,-11 0zM61.5,40a5.5,5.5 0,1 0,11 0a5.5,5.5 0,1 0,-11 0zM36,55a18,17 0,1 0,36 0a18,17 0,1 0,-36 0z" />
    <!-- Ears and tongue -->
    <path
        android:fillColor="#F08F6B"
        android:pathData="M37.9,39.5a2.6,2.6 0,1 0,5.2 0a2.6,2.6 0,1 0,-5.2 0zM64.9,39.5a2.6,2.6 0,1 0,5.2 0a2.6,2.6 0,1 0,-5.2 0zM51,66a3,3.2 0,1 0,6 0a3,3.2 0,1 0,-6 0z" />
    <!-- Muzzle -->
    <path
        android:fillColor="#FFF4DC"
        android:pathData="M43.9,61.5a5.6,4.6 0,1 0,11.2 0a5.6,4.6 0,1 0,-11.2 0zM52.9,61.5a5.6,4.6 0,1 0,11.2 0a5.6,4.6 0,1 0,-11.2 0z" />
    <!-- Eyes and nose -->
    <path
        android:fillColor="#4A2C17"
        android:pathData="M44.2,51.5a2.3,2.8 0,1 0,4.6 0a2.3,2.8 0,1 0,-4.6 0zM59.2,51.5a2.3,2.8 0,1 0,4.6 0a2.3,2.8 0,1 0,-4.6 0zM50.5,56h7q1.5,0.5 0.5,2l-3,3q-1,0.8 -2,0l-3,-3q-1,-1.5 0.5,-2z" />
    <!-- Glints -->
    <path
        android:fillColor="#FFFFFF"
        android:pathData="M46.3,50.4a0.9,0.9 0,1 0,1.8 0a0.9,0.9 0,1 0,-1.8 0zM61.3,50.4a0.9,0.9 0,1 0,1.8 0a0.9,0.9 0,1 0,-1.8 0z" />
</vector>
