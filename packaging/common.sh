# shellcheck shell=bash disable=SC2034
# What the packaging scripts and the benchmark share. Sourced from the project's root.

# shellcheck source=scripts/setup.sh
. scripts/setup.sh

case $(uname -s) in
  Linux) system=linux root=$PWD separator=: ;;
  Darwin) system=macos root=$PWD separator=: ;;
  *) system=windows root=$(pwd -W) separator=';' ;;
esac
case $system in
  linux) image=Planescope app=$image/lib/app icon=icons/planescope-128.png audit=planescope-audit ;;
  macos) image=Planescope.app app=$image/Contents/app icon=icons/planescope.icns audit=planescope-audit ;;
  windows) image=Planescope app=$image/app icon=icons/planescope.ico audit='Planescope Audit' ;;
esac
built=$root/target/package
image=$built/image/$image
app=$built/image/$app
description='Browse, edit and audit Kubernetes-style control planes'
version=$(sed -n 's|^  <version>\(.*\)</version>.*|\1|p' pom.xml)

# The AOT cache holds the jars' times, and jpackage sets them all to this one.
export SOURCE_DATE_EPOCH=1767225600
build_time=2026-01-01T00:00:00Z

tools_classpath() {
  echo "$built/tools$separator$built/classes$separator$root/src/test/resources$separator$(cat "$built/test.classpath")"
}
