# shellcheck shell=bash disable=SC2154
# The Linux packages. Sourced by packaging/build.

# jpackage finds the libraries that it needs by asking the package manager about each.
need_window_libraries
if have dpkg-deb && ! have fakeroot; then install_packages fakeroot; fi

complete_image() {
  cp packaging/linux/integrate "$image/bin"
  cp icons/planescope.svg "$app"
  ln -s planescope-cli "$image/bin/planescope"
}

build_tar_gz() {
  tar -czf "$dist/planescope-$version-linux-$(uname -m).tar.gz" -C "$image/.." --owner=0 --group=0 \
    --transform "s/^Planescope/planescope-$version/S" Planescope
}

# JavaFX loads GTK by name, so jpackage does not see that it is needed.
build_deb() {
  package deb --linux-package-name planescope --linux-app-category admin --license-file LICENSE \
    --linux-deb-maintainer maintainers@planescope.invalid --linux-package-deps 'libgtk-3-0, libxtst6, fontconfig'
}

build_rpm() {
  package rpm --linux-package-name planescope
}
