# What Unspool needs from Debian 12, and how to get it. Sourced by ./run and .ci/run.
# shellcheck shell=bash disable=SC2034

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins qt6-tools-dev qt6-l10n-tools libqcustomplot-dev
    clang-19 llvm-19-dev
    libgl-dev libhwy-dev libkissfft-dev libhdf5-dev patchelf python3-dev python3-pip qt6-translations-l10n fonts-dejavu-core
    pkgconf zlib1g-dev libzstd-dev liblzma-dev libbz2-dev liblz4-dev libfec-dev libcsv-dev libdw-dev libelf-dev rapidjson-dev)
test_packages=(locales python3 python3-venv libxml2-utils strace)
packaging_packages=(dpkg-dev file fonts-droid-fallback libdeflate-tools xz-utils)
package_check_packages=(appstream desktop-file-utils lintian zsh)
lint_packages=(clang-format clang-tidy git python3-venv shellcheck)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get, so nothing is installed. Unspool needs its equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    local as_root=()
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
    # One broken source in the list should not stop what the others can deliver.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# With paths relative to the checkout $1, every clone shares one cache.
use_ccache_if_present() {
    if command -v ccache >/dev/null; then
        export CMAKE_CXX_COMPILER_LAUNCHER=ccache CMAKE_CUDA_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$1
        export CCACHE_NOHASHDIR=1
    fi
}
