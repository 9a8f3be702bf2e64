import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.multiplatform)
    alias(libs.plugins.android.multiplatform.library)
    id("com.android.lint")
    alias(libs.plugins.compose.compiler)
}

kotlin {
    jvm()
    android {
        namespace = "dev.isozoo.ui"
        compileSdk { version = release(37) { minorApiLevel = 1 } }
        minSdk = 29
        androidResources.enable = true
        compilerOptions.jvmTarget = JvmTarget.JVM_17
    }
    compilerOptions {
        allWarningsAsErrors = true
        freeCompilerArgs.add("-Xexpect-actual-classes")
    }
    sourceSets {
        commonMain.dependencies {
            api(project(":isozoo"))
            api(libs.compose.foundation)
            api(libs.compose.material3)
            implementation(libs.lifecycle.compose)
            implementation(libs.navigationevent.compose)
        }
        // Both targets load the same font files.
        jvmMain { resources.srcDir("src/androidMain/res") }
        // The tests of android/app also compile the UI driver in src/sharedTest.
        jvmTest { kotlin.srcDir("src/sharedTest/kotlin") }
        jvmTest.dependencies {
            implementation(libs.compose.test)
            implementation(libs.coroutines.swing)
            implementation(libs.kotlin.test)
        }
    }
}

composeCompiler.stabilityConfigurationFiles.add(layout.projectDirectory.file("compose-stability.conf"))

tasks.withType<Test>().configureEach {
    useJUnitPlatform()
    inputs.dir(rootDir.resolve("assets"))
    systemProperty("java.awt.headless", true)
}
