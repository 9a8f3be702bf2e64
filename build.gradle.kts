plugins {
    // Declared here so that all projects load each plugin with the same class loader.
    alias(libs.plugins.android.application) apply false
    alias(libs.plugins.android.multiplatform.library) apply false
    alias(libs.plugins.compose.compiler) apply false
    alias(libs.plugins.compose.multiplatform) apply false
    alias(libs.plugins.kotlin.jvm) apply false
    alias(libs.plugins.kotlin.multiplatform) apply false
}

val crateVersion: String = file("Cargo.toml").readText().substringAfter("\nversion = \"").substringBefore('"')

/** The directory of the core's shared library for this host. Set it with `-Pisozoo.library=DIRECTORY`. */
val hostLibraryDirectory: File = file(providers.gradleProperty("isozoo.library").getOrElse("target/debug"))

subprojects {
    group = "dev.isozoo"
    version = crateVersion
    extra["hostLibraryDirectory"] = hostLibraryDirectory

    tasks.withType<Test>().configureEach {
        maxHeapSize = "3g"
        jvmArgs(
            "--enable-native-access=ALL-UNNAMED",
            "-XX:TieredStopAtLevel=1",
            "-XX:ReservedCodeCacheSize=256m",
            "-XX:+UseSerialGC",
        )
        systemProperty("jna.library.path", hostLibraryDirectory)
        // Reruns the tests when only the Rust code has changed.
        inputs.file(hostLibraryDirectory.resolve(System.mapLibraryName("isozoo")))
        testLogging {
            events("passed", "skipped", "failed")
            setExceptionFormat("full")
        }
    }
}

val ktlintCli: Configuration = configurations.create("ktlintCli") { isTransitive = false }

dependencies {
    ktlintCli(variantOf(libs.ktlint) { classifier("all") })
}

tasks.register<JavaExec>("ktlint") {
    description = "Checks the style of all hand-written Kotlin. Add --args=--format to fix it."
    classpath = ktlintCli
    mainClass = "com.pinterest.ktlint.Main"
    jvmArgs("--sun-misc-unsafe-memory-access=allow", "-XX:TieredStopAtLevel=1")
    val projectPaths = subprojects.filter { it.buildFile.exists() }.map { relativePath(it.projectDir) }
    val patterns = projectPaths.flatMap { listOf("$it/src/**/*.kt", "$it/*.kts") } + "*.kts"
    argumentProviders.add { patterns }
}
