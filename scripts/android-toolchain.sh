# shellcheck shell=bash
# Finds the Android SDK and NDK, or generates a stand-in SDK. Source it after toolchains.sh.

source scripts/gradle-toolchain.sh

# The `compileSdk` of android/app and bindings/compose.
android_api_level=37.1
android_build_tools_version=36.0.0
# Robolectric's newest copy of the framework. Its API level is 37.0.
android_framework_artifact=org.robolectric:android-all:17-robolectric-16653203

# Uses the SDK in $ANDROID_HOME. If that is unset, exports a stand-in SDK that can compile, test, lint and shrink.
# shellcheck disable=SC2154 # toolchains.sh sets cache_directory.
ensure_android_sdk() {
  ensure_gradle
  [ -z "${ANDROID_HOME:-}" ] || return 0
  export ANDROID_HOME=$cache_directory/android-stand-in-$android_api_level
  gradle_command+=(-Pandroid.builder.sdkDownload=false)
  [ -e "$ANDROID_HOME/.done" ] || generate_stand_in_sdk
}

# Replaces $ANDROID_HOME with a platform of API stubs and placeholder build tools.
generate_stand_in_sdk() {
  # AndroidStubs.java copies the java.* signatures from the JDK that runs it, and Android's are closest to JDK 17's.
  ensure_debian_packages openjdk-17-jdk-headless
  has_command mvn || ensure_debian_packages maven
  local artifact jdk_bin
  jdk_bin=/usr/lib/jvm/java-17-openjdk-$(dpkg --print-architecture)/bin
  local download_directory=$ANDROID_HOME/downloads
  local platform_directory=$ANDROID_HOME/platforms/android-$android_api_level
  local tools_directory=$ANDROID_HOME/build-tools/$android_build_tools_version
  rm -rf "$ANDROID_HOME"
  mkdir -p "$platform_directory" "$tools_directory"

  for artifact in $android_framework_artifact org.ow2.asm:asm{,-tree}:9.11.1; do
    mvn -q -B dependency:copy -Dartifact="$artifact" -DoutputDirectory="$download_directory" -Dmdep.stripVersion=true
  done
  "$jdk_bin/java" -cp "$download_directory/asm.jar:$download_directory/asm-tree.jar" scripts/AndroidStubs.java \
    "$download_directory/android-all.jar" "$platform_directory/android.jar"
  (cd "$platform_directory" && "$jdk_bin/jar" --extract --file "$download_directory/android-all.jar" build.prop)
  print_platform_package_xml >"$platform_directory/package.xml"

  # The Android Gradle plugin has its own aapt2, D8, R8 and signer. It only checks that these files exist.
  echo "Pkg.Revision=$android_build_tools_version" >"$tools_directory/source.properties"
  touch "$tools_directory"/{aapt,aapt2,aidl,dexdump,zipalign,split-select,llvm-rs-cc,bcc_compat,lld}
  "$jdk_bin/jar" --create --file "$tools_directory/core-lambda-stubs.jar" -C "$tools_directory" source.properties
  cp "$tools_directory/core-lambda-stubs.jar" "$platform_directory/core-for-system-modules.jar"
  rm -r "$download_directory"
  touch "$ANDROID_HOME/.done"
}

# Prints the SDK Manager's descriptor of the platform. source.properties cannot declare a minor API level.
print_platform_package_xml() {
  cat <<END
<?xml version="1.0" encoding="UTF-8"?>
<common:repository xmlns:common="http://schemas.android.com/repository/android/common/02"
    xmlns:sdk="http://schemas.android.com/sdk/android/repo/repository2/04"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
  <localPackage path="platforms;android-$android_api_level" obsolete="false">
    <type-details xsi:type="sdk:platformDetailsType">
      <api-level>$android_api_level</api-level>
      <base-extension>true</base-extension>
      <layoutlib api="15"/>
    </type-details>
    <revision><major>1</major></revision>
    <display-name>Stand-in for Android $android_api_level</display-name>
  </localPackage>
</common:repository>
END
}

# Exports $ANDROID_NDK_HOME, which defaults to the SDK's newest NDK. Exits if that directory does not exist.
ensure_ndk() {
  if [ -z "${ANDROID_NDK_HOME:-}" ]; then
    ANDROID_NDK_HOME=$(printf '%s\n' "${ANDROID_HOME:-}"/ndk/* | sort -V | tail -n 1)
  fi
  [ -d "$ANDROID_NDK_HOME" ] ||
    exit_with_error "the Android NDK is missing: install it with the SDK Manager, or set ANDROID_NDK_HOME"
  export ANDROID_NDK_HOME
}
