pluginManagement {
    repositories {
        mavenCentral()
        google()
    }
}

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        google()
    }
}

rootProject.name = "isozoo-build"

// The name of `:isozoo` is its Maven artifact ID.
include(":isozoo", ":compose", ":desktop", ":android:app")
project(":isozoo").projectDir = file("bindings/kotlin")
project(":compose").projectDir = file("bindings/compose")
