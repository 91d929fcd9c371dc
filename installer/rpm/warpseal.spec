# The self-contained tree as a package for Fedora and openSUSE. installer/rpm/build defines
# `tree`, `release_version` and `bundled`.

# The tree is finished: nothing is to strip, compress or index it again.
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
%global _binary_payload w4T.xzdio
%global _binary_filedigest_algorithm 8
%global _buildhost localhost

# The two distributions name their packages differently, but not their libraries, which rpm reads
# from the programs. Those in the tree are neither asked of the system nor offered to it.
%global home /usr/lib/warpseal
%global __provides_exclude_from ^%{home}/
# GTK's theme is only for a system that has GTK already.
%global __requires_exclude_from /libqgtk3[.]so$
%global __requires_exclude ^(%{bundled})[(]

Name: warpseal
Version: %{release_version}
Release: 1
Summary: Encrypts files and folders on the GPU
License: GPL-3.0-only
Requires: fuse3
Recommends: xdg-utils xkeyboard-config

%description
A window and a command line that encrypt with AES-256-GCM on an NVIDIA GPU,
or with OpenSSL where there is none, and prove that each result matches.
It brings Qt, OpenSSL and age; /usr/share/doc/warpseal has their licences.

%install
mkdir -p "%{buildroot}"{%{home}/share,/usr/bin}
cd "%{buildroot}"
cp -r "%{tree}"/{bin,lib,libexec} .%{home}/
rm -r .%{home}/{bin/warpseal-setup,lib/fallback}
ln -sr .%{home}/bin/warpseal{,-gui} usr/bin/
cp -r "%{tree}/share" usr/
mv usr/share/warpseal .%{home}/share/
mv usr/share/zsh/{vendor-completions,site-functions}

%files
%defattr(-,root,root,755)
%{home}
/usr/bin/*
%docdir /usr/share/doc/warpseal
%dir /usr/share/doc/warpseal
/usr/share/doc/warpseal/{README.md,changelog.gz,docs}
%license /usr/share/doc/warpseal/{copyright,licences}
%doc /usr/share/man/man1/*
/usr/share/applications/*
# With their folders, which a system has only if it has the program that reads them.
/usr/share/{bash-completion,icons,kio,metainfo,mime,nautilus-python,nemo,zsh}
