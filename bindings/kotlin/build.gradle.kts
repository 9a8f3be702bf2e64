import groovy.util.Node
import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    alias(libs.plugins.kotlin.jvm)
    `maven-publish`
}

val hostLibraryDirectory: File = extra["hostLibraryDirectory"] as File
val bench: SourceSet = sourceSets.create("bench")

dependencies {
    implementation(libs.jna)
    testImplementation(libs.kotlin.test)
    bench.implementationConfigurationName(project)
}

// Android apps use these classes too, so their bytecode is older than the JDK that builds them.
java {
    targetCompatibility = JavaVersion.VERSION_11
    withSourcesJar()
}

kotlin {
    sourceSets.main { kotlin.srcDir("generated") }
    compilerOptions {
        jvmTarget = JvmTarget.JVM_11
        allWarningsAsErrors = true
    }
}

tasks.test { useJUnitPlatform() }

tasks.register<JavaExec>("bench") {
    description = "Times calls through the bindings. scripts/bench runs it on the release library."
    classpath = bench.runtimeClasspath
    mainClass = "dev.isozoo.BenchKt"
    systemProperty("jna.library.path", hostLibraryDirectory)
    jvmArgs("--enable-native-access=ALL-UNNAMED")
}

tasks.check { dependsOn(bench.classesTaskName) }

// scripts/package-kotlin publishes the classes as `isozoo`, and the core as `isozoo-jvm` and `isozoo-android`.

/** Returns the class path directory that JNA searches for this host's libraries, such as `linux-x86-64`. */
fun getJnaResourcePrefix(): String {
    val osName = System.getProperty("os.name").lowercase().substringBefore(' ')
    val system = mapOf("mac" to "darwin", "windows" to "win32").getOrDefault(osName, osName)
    val architecture = System.getProperty("os.arch").replace(Regex("amd64|x86_64"), "x86-64")
    return "$system-$architecture"
}

val jvmJar: TaskProvider<Jar> = tasks.register<Jar>("jvmJar") {
    archiveAppendix = "jvm"
    val library = hostLibraryDirectory.resolve(System.mapLibraryName("isozoo"))
    // `from` ignores a missing file, but a missing input fails the task.
    inputs.file(library)
    from(library) { into(getJnaResourcePrefix()) }
}

/** The directory with one subdirectory of the core for each Android ABI, or null to publish no aar. */
val androidCoreDirectory: File? = providers.gradleProperty("isozoo.androidCore").orNull?.let(rootDir::resolve)

val androidAar: TaskProvider<Zip> = tasks.register<Zip>("androidAar") {
    archiveAppendix = "android"
    archiveExtension = "aar"
    from("src/android")
    if (androidCoreDirectory != null) from(androidCoreDirectory) { into("jni") }
}

/** Appends and returns the XML element [name], with one child element for each of [fields]. */
fun Node.appendElement(name: String, vararg fields: Pair<String, String>): Node {
    val element = appendNode(name)
    for ((field, value) in fields) element.appendNode(field, value)
    return element
}

/** Publishes [archive] as `isozoo-[platform]`, which depends on the classes and on JNA's [jnaType] artifact. */
fun PublicationContainer.createCorePublication(platform: String, archive: TaskProvider<out Zip>, jnaType: String) {
    val jnaModule = arrayOf("groupId" to "net.java.dev.jna", "artifactId" to "jna")
    val jnaVersion = libs.versions.jna.get()
    create<MavenPublication>(platform) {
        artifactId = "isozoo-$platform"
        artifact(archive)
        pom.withXml {
            val dependencies = asNode().appendNode("dependencies")
            dependencies.appendElement("dependency", *jnaModule, "version" to jnaVersion, "type" to jnaType)
            dependencies
                .appendElement("dependency", "groupId" to groupId, "artifactId" to "isozoo", "version" to version)
                .appendElement("exclusions")
                .appendElement("exclusion", *jnaModule)
        }
    }
}

publishing {
    repositories.maven(file(providers.gradleProperty("isozoo.repository").getOrElse("build/repository")))
    publications {
        create<MavenPublication>("classes") { from(components["java"]) }
        createCorePublication("jvm", jvmJar, jnaType = "jar")
        if (androidCoreDirectory != null) createCorePublication("android", androidAar, jnaType = "aar")
    }
}
