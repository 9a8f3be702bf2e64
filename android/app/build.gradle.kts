plugins {
    alias(libs.plugins.android.application)
    alias(libs.plugins.compose.compiler)
}

val abis: List<String> = listOf("arm64-v8a", "armeabi-v7a", "x86_64")

/** The output directory of scripts/build-android-core, with one subdirectory for each ABI. */
val coreDirectory: File =
    rootDir.resolve(providers.gradleProperty("isozoo.androidCore").getOrElse("android/build/core"))

/** True to check the build on a host with no NDK. The output is unsigned, so it cannot be installed. */
val isWithoutCore: Boolean = providers.gradleProperty("isozoo.withoutCore").isPresent

fun getEnvironmentVariable(name: String): String? = providers.environmentVariable(name).orNull

android {
    namespace = "dev.isozoo.app"
    compileSdk { version = release(37) { minorApiLevel = 1 } }

    compileOptions {
        sourceCompatibility = JavaVersion.VERSION_17
        targetCompatibility = JavaVersion.VERSION_17
    }

    defaultConfig {
        minSdk = 29
        targetSdk = 37
        versionName = project.version.toString()
        versionCode = getEnvironmentVariable("ISOZOO_VERSION_CODE")?.toInt() ?: 1
        // JNA has seven ABIs. The app must not install on one that the core is not built for.
        ndk.abiFilters += abis
    }

    val uploadKey = getEnvironmentVariable("ISOZOO_KEYSTORE")?.let { keystorePath ->
        signingConfigs.create("upload") {
            storeFile = rootDir.resolve(keystorePath)
            storePassword = getEnvironmentVariable("ISOZOO_KEYSTORE_PASSWORD")
            keyAlias = getEnvironmentVariable("ISOZOO_KEY_ALIAS")
            keyPassword = getEnvironmentVariable("ISOZOO_KEY_PASSWORD") ?: storePassword
        }
    }

    buildTypes {
        debug {
            // A separate application ID keeps the fake store's VIP out of a release build's save.
            applicationIdSuffix = ".debug"
            if (isWithoutCore) signingConfig = null
        }
        release {
            isMinifyEnabled = true
            isShrinkResources = true
            // The jar of `:isozoo` contains the keep rules for JNA and the bindings.
            proguardFiles(getDefaultProguardFile("proguard-android-optimize.txt"))
            if (!isWithoutCore) signingConfig = uploadKey ?: signingConfigs["debug"]
        }
    }

    // The player can select a language that is not installed on the device.
    bundle.language.enableSplit = false
    androidResources.localeFilters += listOf("en", "fr")
    sourceSets["main"].jniLibs.directories += coreDirectory.path
    sourceSets["test"].kotlin.directories += rootDir.resolve("bindings/compose/src/sharedTest/kotlin").path
    testOptions.unitTests.isIncludeAndroidResources = true

    lint {
        warningsAsErrors = true
        // Also checks the shared UI in `:compose`.
        checkDependencies = true
        // scripts/test runs lintRelease, so a release build does not analyze the code again.
        checkReleaseBuilds = false
        // These would fail an unchanged checkout whenever a dependency publishes a release.
        disable += listOf("AndroidGradlePluginVersion", "GradleDependency", "NewerVersionAvailable", "OldTargetApi")
        // A false positive: the check finds x86_64 in `abiFilters` only if it is a literal.
        disable += "ChromeOsAbiSupport"
    }
}

// Only in scripts/test: a deprecation in a newer SDK must not block a release build.
kotlin.compilerOptions.allWarningsAsErrors = isWithoutCore

dependencies {
    // Android needs JNA's aar, which contains its native libraries, instead of the jar.
    implementation(project(":compose")) { exclude(module = "jna") }
    implementation(variantOf(libs.jna) { artifactType("aar") })
    implementation(platform(libs.compose.bom))
    implementation(libs.activity.compose)
    implementation(libs.billing)
    implementation(libs.lifecycle.compose)
    implementation(libs.splashscreen)
    implementation(libs.work)

    testImplementation(libs.compose.test.junit4)
    testImplementation(libs.jna)
    testImplementation(libs.kotlin.test.junit)
    testImplementation(libs.mockito)
    testImplementation(libs.robolectric)
    testImplementation(libs.roborazzi)
    testImplementation(libs.work.testing)
}

/** Copies [sources] to [outputDirectory], and deletes any other file there. */
abstract class CopyAssets @Inject constructor(private val fileSystem: FileSystemOperations) : DefaultTask() {
    @get:InputFiles
    abstract val sources: ConfigurableFileTree

    @get:OutputDirectory
    abstract val outputDirectory: DirectoryProperty

    @TaskAction
    fun copyFiles() {
        fileSystem.sync { from(sources).into(outputDirectory) }
    }
}

// The text and the rules are compiled into the core, so only the atlas and the sounds are assets.
androidComponents.onVariants { variant ->
    val copyAssets = tasks.register<CopyAssets>("${variant.name}GameAssets") {
        sources.from(rootDir.resolve("assets")).include("atlas/*.png", "sounds/*.wav")
    }
    variant.sources.assets?.addGeneratedSourceDirectory(copyAssets, CopyAssets::outputDirectory)
}

val requireCore: TaskProvider<Task> = tasks.register("requireCore") {
    description = "Fails if the core's library is missing for an ABI, because the app would crash at launch."
    val libraries = if (isWithoutCore) emptyList() else abis.map { coreDirectory.resolve("$it/libisozoo.so") }
    doLast {
        val missingLibraries = libraries.filterNot(File::isFile)
        check(missingLibraries.isEmpty()) {
            "The core's library is missing: $missingLibraries. Run scripts/build-android."
        }
    }
}

tasks.named { it.matches(Regex("merge(Debug|Release)JniLibFolders")) }.configureEach { dependsOn(requireCore) }

tasks.withType<Test>().configureEach {
    // Robolectric accesses these JDK internals.
    jvmArgs("--add-opens=java.base/java.io=ALL-UNNAMED", "--add-exports=java.base/jdk.internal.access=ALL-UNNAMED")
    systemProperty("roborazzi.test.record", true)
}
