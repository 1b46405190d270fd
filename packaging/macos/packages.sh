# shellcheck shell=bash disable=SC2154
# The macOS disk image. Sourced by packaging/build.

extras=$built/extras

complete_image() {
  # The AOT cache was added after jpackage had sealed the bundle.
  codesign --force --deep --sign - "$image"

  # A menu entry is a bundle, so audit mode gets a small one that starts its neighbour.
  local contents="$extras/Planescope Audit.app/Contents"
  mkdir -p "$contents/MacOS" "$contents/Resources"
  cp packaging/macos/audit.plist "$contents/Info.plist"
  cp packaging/macos/audit "$contents/MacOS"
  cp icons/planescope.icns "$contents/Resources"
  codesign --force --sign - "$extras/Planescope Audit.app"
  cp packaging/macos/add-to-path "$extras/Add planescope to the PATH.command"
}

build_dmg() {
  package dmg --mac-dmg-content "$extras/Planescope Audit.app,$extras/Add planescope to the PATH.command"
}
