# The parts `swift` and `ios` of scripts/test, which sources this file. They run on Linux.

test_swift() {
  ensure_swift
  check_bindings
  run_step check_doc_example swift bindings/swift/Tests/IsoZooTests/Example.swift
  run_step run_swift_tool swift format lint --strict --recursive bindings/swift/{Package.swift,Sources,Tests}
  run_step run_swift_bindings test --disable-swift-testing
  run_step check_swift_package_example
}

test_ios() {
  ensure_swift
  check_bindings
  run_step run_swift_tool swift format lint --strict --recursive --configuration bindings/swift/.swift-format \
    ios/App ios/Model/{Package.swift,Sources,Tests} bindings/swift/Packaged
  run_step scripts/package-swift --library "$library_directory/libisozoo.so"
  run_step run_swift_tool swift test --package-path ios/Model --disable-swift-testing -Xswiftc -warnings-as-errors
  run_step type_check_ios_app ios/App
  run_step check_type_check_reports_errors
  run_step cross_compile_for_ios
}

# Follows the instructions of docs/ios.md in an empty directory outside the checkout, and checks the example's output.
check_swift_package_example() (
  project_directory=$temporary_directory/swift-example/MyZoo
  scripts/package-swift --library "$library_directory/libisozoo.so" "$temporary_directory/swift-example"
  mkdir -p "$project_directory/Sources"
  cargo xtask doc-example docs/ios.md '// swift-tools-version' >"$project_directory/Package.swift"
  cargo xtask doc-example docs/ios.md 'import Foundation' >"$project_directory/Sources/main.swift"
  cd "$project_directory"

  run_swift_tool swift run | tee first-run.log
  expect_output_line first-run.log '^Built a gift shop for [1-9][0-9]* coins$'
  expect_output_line first-run.log '^An hour earned [1-9][0-9]* coins$'
  # The second run loads the first run's save, in which the shop's tile is occupied.
  run_swift_tool swift run --skip-build | tee second-run.log
  expect_output_line second-run.log '^Something is in the way'
)

# Usage: expect_output_line LOG_FILE EXTENDED_REGEX
expect_output_line() {
  grep -Eq "$2" "$1" || exit_with_error "no line of $1 matches $2"
}

# Compiles the app to SIL, the stage that diagnoses data races, with ios/Interfaces in place of Apple's frameworks.
# Requires a debug build of ios/Model.
# Usage: type_check_ios_app SOURCE_DIRECTORY
type_check_ios_app() {
  local model_build_directory=ios/Model/.build/debug
  local source_files
  mapfile -t source_files < <(find "$1" -name '*.swift')
  run_swift_tool swiftc -emit-sil -wmo -o /dev/null -swift-version 6 -warnings-as-errors -parse-as-library \
    -module-name ZooApp -module-cache-path "$model_build_directory/ModuleCache" -I "$model_build_directory/Modules" \
    -I ios/Interfaces -I target/swift/IsoZoo/Sources/IsoZooFFI "${source_files[@]}"
}

# Injects three errors into a copy of the app, and checks that type_check_ios_app reports each one.
check_type_check_reports_errors() {
  local mutated_directory=$temporary_directory/mutated-ios-app
  cp -R ios/App "$mutated_directory"
  find "$mutated_directory" -name '*.swift' \
    -exec sed -i -e 's/\.subtitle\b/.subtitel/' -e 's/\.isPaused\b/.isPuased/' {} +
  find "$mutated_directory" -name BlockView.swift -exec sed -i '/case \.pager/,+1d' {} +

  local diagnostics
  if diagnostics=$(type_check_ios_app "$mutated_directory" 2>&1); then
    exit_with_error "the type check accepted the app with injected errors"
  fi
  local expected_diagnostic
  for expected_diagnostic in "no member 'subtitel'" "no member 'isPuased'" "must be exhaustive"; do
    [[ $diagnostics == *"$expected_diagnostic"* ]] ||
      exit_with_error "the type check did not report \"$expected_diagnostic\": $diagnostics"
  done
}

# Builds the core's static library for iOS. Nothing is linked, so Apple's SDK is not required: Zig supplies the
# Darwin C headers that SQLite includes.
cross_compile_for_ios() {
  local target=aarch64-apple-ios
  ensure_rust_target "$target"
  ensure_conda_packages zig-0.15.2 zig_impl_linux-64=0.15.2
  local zig=$conda_prefix/bin/x86_64-conda-linux-gnu-zig
  local header_directory=$conda_prefix/lib/zig
  # The path is constant, because Cargo compiles SQLite again when CC changes.
  local wrapper_directory=$PWD/target/cross/ios-tools
  mkdir -p "$wrapper_directory/sdk"
  cat >"$wrapper_directory/cc" <<END
#!/bin/sh
exec "$zig" clang -nostdinc -isystem "$header_directory/include" \\
  -isystem "$header_directory/libc/include/any-macos-any" "\$@"
END
  cat >"$wrapper_directory/ar" <<END
#!/bin/sh
exec "$zig" ar "\$@"
END
  chmod +x "$wrapper_directory/cc" "$wrapper_directory/ar"

  SDKROOT=$wrapper_directory/sdk IPHONEOS_DEPLOYMENT_TARGET=16.0 \
    CC_aarch64_apple_ios=$wrapper_directory/cc AR_aarch64_apple_ios=$wrapper_directory/ar \
    run_cross_cargo "$target" rustc --lib --crate-type staticlib
  local static_library=target/cross/$target/debug/libisozoo.a
  local symbol
  for symbol in _uniffi_isozoo_fn_func_draw_frame _sqlite3_open_v2; do
    grep -qa "$symbol" "$static_library" || exit_with_error "$static_library lacks the symbol $symbol"
  done
}
