plugins {
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.compose.compiler)
}

kotlin.compilerOptions.allWarningsAsErrors = true

sourceSets.test {
    kotlin.srcDir("../bindings/compose/src/sharedTest/kotlin")
    kotlin.include("dev/isozoo/desktop/**", "**/SemanticsNodes.kt", "**/TestClock.kt")
}

dependencies {
    implementation(project(":compose"))
    implementation(libs.clikt)
    implementation(libs.compose.desktop)
    implementation(libs.coroutines.swing)
    testImplementation(libs.compose.test)
    testImplementation(libs.kotlin.test)
}

tasks.register<Sync>("installJars") {
    description = "Copies the class path that scripts/play runs into build/jars."
    from(tasks.jar)
    from(configurations.runtimeClasspath) {
        // Artifacts of different groups have equal file names, and Gradle stores each in a directory named by its hash.
        eachFile { name = "${file.parentFile.name}-$name" }
    }
    into(layout.buildDirectory.dir("jars"))
}

tasks.test {
    val assetDirectory: File = rootDir.resolve("assets")
    useJUnitPlatform()
    inputs.dir(assetDirectory)
    systemProperty("isozoo.assets", assetDirectory)
    systemProperty("java.awt.headless", true)
}
