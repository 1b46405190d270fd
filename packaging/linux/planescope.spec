# jpackage fills in the words in capitals.
Name: APPLICATION_PACKAGE
Version: APPLICATION_VERSION
Release: APPLICATION_RELEASE
Summary: APPLICATION_DESCRIPTION
License: Apache-2.0
# By library, since distributions name these packages differently.
AutoReqProv: no
Requires: libgtk-3.so.0()(64bit), libXtst.so.6()(64bit), fontconfig

# The AOT cache fits only the very files that it was made with.
%global __os_install_post %{nil}
%global _build_id_links none
%global source_date_epoch_from_changelog 0
%global clamp_mtime_to_source_date_epoch 1

%description
APPLICATION_DESCRIPTION

%install
mkdir -p "%{buildroot}/opt"
cp -a "%{_sourcedir}/opt/planescope" "%{buildroot}/opt"

%files
/opt/planescope

%post
/opt/planescope/bin/integrate add /usr

%preun
# On an upgrade this runs after the new package's post script.
if [ "$1" = 0 ]; then /opt/planescope/bin/integrate remove /usr; fi
