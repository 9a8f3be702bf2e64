# shellcheck shell=bash
# shellcheck disable=SC2154 # scripts/test and toolchains.sh set the directories and the commands.
# The parts `kotlin` and `android` of scripts/test, which sources this file.

source scripts/android-toolchain.sh

# Checks the style of all Kotlin, and tests the library, its package, the shared UI and the desktop app.
test_kotlin() {
  ensure_gradle
  # Skiko links these libraries even with no display, and fontconfig fails to initialize with no font.
  [ "$(uname)" != Linux ] || ensure_debian_packages libgl1 libx11-6 libfontconfig1 fonts-dejavu-core
  check_bindings
  run_step check_doc_example kotlin bindings/kotlin/src/test/kotlin/dev/isozoo/Example.kt
  run_step run_gradle :ktlint :isozoo:check :compose:jvmTest :desktop:check
  run_step check_kotlin_package
}

# Tests, lints and shrinks the Android app, and compiles the core for Android.
test_android() {
  ensure_android_sdk
  check_bindings
  ensure_debian_packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross
  ensure_rust_target aarch64-linux-android
  # In parallel with Gradle, which leaves one CPU idle for much of its run.
  run_step compile_core_for_android &
  local compiler_pid=$! gradle_status=0
  run_step run_gradle -Pisozoo.withoutCore :ktlint \
    :android:app:{testDebugUnitTest,lintRelease,assembleRelease,bundleRelease} || gradle_status=$?
  wait $compiler_pid || exit_with_error "the core does not compile for Android"
  ((gradle_status == 0)) || exit_with_error "the Android app's checks failed with status $gradle_status"
  run_step check_r8_mapping
  run_step check_packaging_requires_core
}

# Builds an rlib, because linking needs the NDK. Debian's arm64 compiler replaces the NDK's for SQLite.
compile_core_for_android() {
  CC_aarch64_linux_android=aarch64-linux-gnu-gcc AR_aarch64_linux_android=aarch64-linux-gnu-ar \
    run_cross_cargo aarch64-linux-android rustc --lib --crate-type lib
}

# Checks that the release build keeps the class names that JNA looks up, and contains only the real store.
check_r8_mapping() {
  local mapping=android/app/build/outputs/mapping/release/mapping.txt class
  for class in com.sun.jna.{Native,Structure} dev.isozoo.{UniffiLib,RustBuffer,UniffiRustCallStatus}; do
    grep -qxF "$class -> $class:" $mapping || exit_with_error "R8 renamed or removed $class"
  done
  # The Compose compiler appends a section that lists every composable, including those that R8 removed.
  local r8_mapping=$temporary_directory/r8-mapping.txt
  sed '/^ComposeStackTrace /,$d' $mapping >"$r8_mapping"
  grep -q PlayStore "$r8_mapping" || exit_with_error "the release build does not contain PlayStore"
  ! grep -q FakeStore "$r8_mapping" || exit_with_error "the release build contains FakeStore"
}

# Checks that packaging fails if the core's directory is empty.
check_packaging_requires_core() {
  local empty_directory=$temporary_directory/empty-android-core output
  mkdir -p "$empty_directory"
  output=$(run_gradle "-Pisozoo.androidCore=$empty_directory" :android:app:mergeReleaseNativeLibs 2>&1) || true
  [[ $output == *"The core's library is missing"* ]] ||
    exit_with_error "packaging without the core did not report the missing library: $output"
}

# Packages the library, then builds and runs the example project of docs/android.md outside the checkout.
check_kotlin_package() {
  local example_directory=$temporary_directory/kotlin-example path output
  ISOZOO_LIBRARY=$library_directory scripts/package-kotlin "$example_directory/repository"
  mkdir -p "$example_directory/src/main/kotlin"
  for path in settings.gradle.kts build.gradle.kts src/main/kotlin/Main.kt; do
    cargo xtask doc-example docs/android.md "// $path" >"$example_directory/$path"
  done
  cp gradle.properties "$example_directory"
  output=$(run_gradle --project-dir "$example_directory" --quiet run)
  echo "$output"
  [[ $output =~ The\ gift\ shop\ took\ [1-9][0-9]*\ coins ]] ||
    exit_with_error "the example in docs/android.md reported no revenue"
}
