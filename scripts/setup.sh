# shellcheck shell=bash
# Finds or installs what Planescope needs. Sourced by ./planescope and the scripts beside this file.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/planescope

say() { printf 'planescope: %s\n' "$*" >&2; }
fail() { say "$*"; exit 2; }
have() { command -v "$1" >/dev/null 2>&1; }

package_manager() {
  local name
  for name in apt-get dnf pacman zypper brew; do
    if have "$name"; then echo "$name"; return; fi
  done
}

# The packages that provide NEED under this system's package manager.
packages_for() {
  case $(package_manager):$1 in
    apt-get:jdk) echo openjdk-25-jdk ;;
    dnf:jdk | zypper:jdk) echo java-25-openjdk-devel ;;
    pacman:jdk) echo jdk-openjdk ;;
    brew:jdk) echo openjdk ;;
    *:maven) echo maven ;;
    *:python) echo python3 ;;
    *:tmux | *:zsh | *:fakeroot | *:xdotool) echo "$1" ;;
    apt-get:xvfb) echo xvfb xauth ;;
    dnf:xvfb) echo xorg-x11-server-Xvfb ;;
    pacman:xvfb) echo xorg-server-xvfb ;;
    zypper:xvfb) echo xorg-x11-server-Xvfb ;;
    apt-get:gtk) echo libgtk-3-0 libxtst6 ;;
    dnf:gtk) echo gtk3 libXtst ;;
    pacman:gtk) echo gtk3 libxtst ;;
    zypper:gtk) echo libgtk-3-0 libXtst6 ;;
    apt-get:pango) echo libpangoft2-1.0-0 fontconfig ;;
    zypper:pango) echo libpango-1_0-0 fontconfig ;;
    *:pango) echo pango fontconfig ;;
    apt-get:font) echo fonts-dejavu-core fontconfig ;;
    dnf:font) echo dejavu-sans-fonts fontconfig ;;
    pacman:font) echo ttf-dejavu fontconfig ;;
    zypper:font) echo dejavu-fonts fontconfig ;;
  esac
}

install_command() {
  local manager need packages='' sudo=''
  manager=$(package_manager)
  for need in "$@"; do packages="$packages $(packages_for "$need")"; done
  [ "$(id -u)" = 0 ] || sudo='sudo '
  case $manager in
    apt-get) echo "${sudo}apt-get update; ${sudo}apt-get install -y$packages" ;;
    dnf | zypper) echo "$sudo$manager install -y$packages" ;;
    pacman) echo "${sudo}pacman -S --needed --noconfirm$packages" ;;
    brew) echo "brew install$packages" ;;
  esac
}

# Installs system packages for each NEED. It asks first if that takes sudo, and otherwise stops
# with the exact command. PLANESCOPE_SUDO=yes answers for a machine that nobody watches.
install_packages() {
  local command answer=''
  command=$(install_command "$@")
  [ -n "$command" ] || fail "missing: $*. No known package manager was found, so install that by hand."
  case $command in sudo*)
    answer=${PLANESCOPE_SUDO:-}
    if [ -z "$answer" ] && have sudo && [ -t 0 ] && [ -t 2 ]; then
      printf 'planescope: missing: %s. Run this now?\n  %s\n[y/N] ' "$*" "$command" >&2
      read -r answer || true
    fi
    case $answer in [yY]*) ;; *) fail "missing: $*. Install with: $command" ;; esac
    ;;
  *) say "installing: $*" ;;
  esac
  sh -c "$command" </dev/null >&2 || fail "missing: $*. This failed: $command"
}

conda_install() {
  local prefix=$1
  shift
  say "installing $* from conda-forge into $prefix"
  micromamba create -y -q -p "$prefix" --override-channels -c conda-forge "$@" </dev/null >&2
}

is_jdk25() {
  local version
  [ -x "$1/bin/javac" ] || [ -x "$1/bin/javac.exe" ] || return 1
  version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release" 2>/dev/null)
  [ "${version:-0}" -ge 25 ]
}

find_jdk() {
  local home on_path=''
  if have javac; then on_path=$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")"); fi
  for home in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home "$HOME"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/* "$HOME"/.asdf/installs/java/* \
    "$HOME"/.local/share/mise/installs/java/* "$cache/jdk/lib/jvm"; do
    if [ -n "$home" ] && is_jdk25 "$home"; then
      export JAVA_HOME=$home
      return
    fi
  done
  return 1
}

# Sets JAVA_HOME to a JDK 25 or later. conda-forge comes first: it needs no sudo, and many
# distributions have no JDK this new.
need_jdk() {
  find_jdk && return
  if have micromamba && conda_install "$cache/jdk" openjdk=25 && find_jdk; then return; fi
  if [ "$(package_manager)" = apt-get ] && apt-cache show maven >/dev/null 2>&1 &&
    ! apt-cache show openjdk-25-jdk >/dev/null 2>&1; then
    fail "missing: JDK 25, which this system does not package. Set JAVA_HOME to one, or install micromamba and run: micromamba create -y -p '$cache/jdk' -c conda-forge openjdk=25"
  fi
  install_packages jdk
  find_jdk || fail "missing: JDK 25. Install one and set JAVA_HOME to it."
}

need_maven() {
  have mvn && return
  PATH=$PATH:$cache/maven/bin
  have mvn && return
  if have micromamba && conda_install "$cache/maven" maven --no-deps && have mvn; then return; fi
  install_packages maven
}

has_library() {
  local listed
  listed=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
  case $listed in *"$1"*) ;; *) return 1 ;; esac
}

# Text needs pango and a font, even with no display. With "gtk", a real window's libraries too.
need_libraries() {
  local missing=()
  [ "$(uname -s)" = Linux ] || return 0
  if [ "${1:-}" = gtk ] && ! { has_library libgtk-3.so.0 && has_library libXtst.so.6; }; then missing+=(gtk); fi
  has_library libpangoft2-1.0.so.0 || missing+=(pango)
  [ -n "$(fc-list 2>/dev/null)" ] || missing+=(font)
  [ ${#missing[@]} = 0 ] || install_packages "${missing[@]}"
}

need_window_libraries() { need_libraries gtk; }

# Gets kube-apiserver, etcd and kubectl where it can. The tests say so if they are missing.
want_kubernetes() {
  if [ -n "${KUBEBUILDER_ASSETS:-}" ] || { have kube-apiserver && have etcd; }; then return; fi
  if [ ! -x "$cache/kubernetes/bin/kube-apiserver" ] && have micromamba; then
    conda_install "$cache/kubernetes" kubernetes-server=1.34 kubernetes-client=1.34 etcd ||
      say "kube-apiserver and etcd could not be installed"
  fi
}
