# R8 and ProGuard read these rules from the jar.

# JNA's native library looks up its classes and fields by name.
-keep class com.sun.jna.* { *; }
-keep class com.sun.jna.ptr.* { *; }
-dontwarn java.awt.**

# JNA uses reflection for callbacks and for structures, whose field order is in an annotation.
-keepattributes RuntimeVisibleAnnotations,InnerClasses,EnclosingMethod,Signature
-keep class * extends com.sun.jna.Structure { *; }
-keep class * implements com.sun.jna.Callback { *; }

# Each native method is bound to the core's symbol of the same name.
-keep,includedescriptorclasses class dev.isozoo.UniffiLib { native <methods>; }
-keep,includedescriptorclasses class dev.isozoo.IntegrityCheckingUniffiLib { native <methods>; }
