# shellcheck shell=bash
# Finds or installs Gradle, and runs it on the project's root build. Source it after toolchains.sh.

required_java_version=25

# Succeeds if the `java` that Gradle would use has at least version $required_java_version.
has_required_java() {
  local version_text
  version_text=$("${JAVA_HOME:+$JAVA_HOME/bin/}java" -version 2>&1) || return 1
  [[ $version_text =~ version\ \"([0-9]+) ]] && ((BASH_REMATCH[1] >= required_java_version))
}

# Succeeds if `gradle` on PATH has at least version 9.3, which the Android Gradle plugin requires.
has_required_gradle() {
  has_command gradle || return 1
  [[ $(gradle --version) =~ Gradle\ ([0-9]+)\.([0-9]+) ]] || return 1
  local major=${BASH_REMATCH[1]} minor=${BASH_REMATCH[2]}
  ((major > 9 || (major == 9 && minor >= 3)))
}

# Sets the array $gradle_command to the first available of: `gradle` on PATH; conda-forge's Gradle and JDK, if
# micromamba is installed; the wrapper, which downloads Gradle. Exits if there is no suitable JDK.
# shellcheck disable=SC2154 # toolchains.sh sets conda_prefix.
ensure_gradle() {
  if has_required_java && has_required_gradle; then
    gradle_command=(gradle)
  elif has_command micromamba; then
    ensure_conda_packages gradle-9.3.1 gradle=9.3.1 "openjdk=$required_java_version"
    # conda-forge's JDK has its own trust store, which lacks the certificates that the system has added.
    local system_trust_store=/etc/ssl/certs/java/cacerts
    [ ! -e $system_trust_store ] || ln -sf $system_trust_store "$conda_prefix/lib/jvm/lib/security/cacerts"
    gradle_command=(env "JAVA_HOME=$conda_prefix/lib/jvm" "$conda_prefix/bin/gradle")
  elif has_required_java; then
    gradle_command=("$PWD/gradlew")
  else
    exit_with_error "Java $required_java_version or later is missing: install a JDK, and set JAVA_HOME or PATH"
  fi
}

# Runs Gradle with no daemon. If $library_directory is set, the tasks load the core from it.
# Usage: run_gradle ARGUMENT...
run_gradle() {
  "${gradle_command[@]}" --no-daemon --console=plain ${library_directory:+"-Pisozoo.library=$library_directory"} "$@"
}
