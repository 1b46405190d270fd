# shellcheck shell=bash disable=SC2154
# The Windows installer, which needs WiX. Sourced by packaging/build, in Git Bash.

# File names ignore case, so the command needs a folder apart from Planescope.exe.
complete_image() {
  mkdir "$image/bin"
  printf '%s\r\n' '@"%~dp0..\planescope-cli.exe" %*' >"$image/bin/planescope.cmd"
}

# The upgrade code must never change, or a release would install beside the one before.
build_msi() {
  package msi --icon "$icon" --win-menu --win-menu-group Planescope --win-upgrade-uuid cd4409f4-d0f9-4897-9364-fdf61d59f2b0
  powershell -NoProfile -ExecutionPolicy Bypass -File packaging/windows/add-to-path.ps1 "$dist/Planescope-$version.msi"
}
