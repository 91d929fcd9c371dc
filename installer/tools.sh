# shellcheck shell=bash
# What the scripts share. Source it from the repository's root.

readonly TOOLS=$PWD/build/tools
# shellcheck disable=SC2034
readonly OPENSSL_VERSION=3.6.4
# shellcheck disable=SC2034
readonly AGE_VERSION=1.3.1
readonly CUDA12_PTXAS=$TOOLS/cuda12/nvidia/cuda_nvcc/bin/ptxas
readonly FETCHED_LIBCRYPTO=$TOOLS/openssl/lib/libcrypto.a
# What the self-contained command line and the wheel hold, and the .deb takes from its system.
# shellcheck disable=SC2034
readonly STATIC_LIBRARY_PACKAGES=(libssl-dev libarchive-dev libzstd-dev libisal-dev)

fail() {
  echo "$0: $*" >&2
  exit 1
}

# copy_licences FOLDER PACKAGE...
copy_licences() {
  local into=$1 package
  shift
  for package in "$@"; do
    [[ ! -f /usr/share/doc/$package/copyright ]] || cp -L "/usr/share/doc/$package/copyright" "$into/$package"
  done
}

# Prints an installed nvcc that knows clmad, which means 13.3 or later.
system_nvcc() {
  local nvcc release
  for nvcc in "${CUDACXX:-}" "$(command -v nvcc)" /usr/local/cuda/bin/nvcc; do
    [[ -x $nvcc ]] || continue
    release=$("$nvcc" --version | sed -n 's/.*release \([0-9.]*\),.*/\1/p')
    if printf '13.3\n%s\n' "$release" | sort -C -V; then
      echo "$nvcc"
      return 0
    fi
  done
  return 1
}

# Prints $CUDAARCHS, or else this machine's cards. Nothing means all that Warpseal supports.
# Every build asks anew, so a card that is added later gets its code with the next one.
cuda_architectures() {
  if [[ -n ${CUDAARCHS:-} ]]; then
    echo "$CUDAARCHS"
  elif ! command -v nvidia-smi >/dev/null && [[ ! -e /proc/driver/nvidia && ! -e /dev/dxg ]]; then
    echo 90-real # There is no driver. One card's code lets the tests and the benchmark read the kernels.
  else
    { nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null || true; } |
      awk -F . '/^[0-9]+\.[0-9]$/ && $1 * 10 + $2 >= 75 { print $1 $2 "-real" }' | sort -u | paste -s -d ';'
  fi
}

# configure PRESET [cmake options]
configure() {
  local preset=$1 nvcc options=()
  shift
  nvcc=$(system_nvcc) || nvcc=$TOOLS/cuda/nvidia/cu13/bin/nvcc
  # A cache from plain CMake may hold another generator or compiler, which cannot be changed.
  local cache=build/$preset/CMakeCache.txt
  if ! grep -qsx 'CMAKE_GENERATOR:INTERNAL=Ninja' "$cache" || ! grep -qsF "=$nvcc" "$cache"; then
    options+=(--fresh)
  fi
  if command -v ccache >/dev/null; then
    options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  # The sanitizers' builds keep the system's libraries, so that both sets are tested.
  if [[ $preset == release ]]; then
    options+=(-DWARPSEAL_ARGON2_SOURCES="$TOOLS/argon2")
    ! "$TOOLS/python/bin/python" -c 'import nanobind' 2>/dev/null ||
      options+=(-DWARPSEAL_PYTHON=ON -DPython_EXECUTABLE="$TOOLS/python/bin/python")
    [[ ! -x $CUDA12_PTXAS ]] || options+=(-DWARPSEAL_CUDA12_PTXAS="$CUDA12_PTXAS")
    [[ ! -f $FETCHED_LIBCRYPTO ]] || options+=(-DWARPSEAL_LIBCRYPTO="$FETCHED_LIBCRYPTO")
  fi
  cmake --preset "$preset" -G Ninja --log-level=WARNING --no-warn-unused-cli "${options[@]}" \
    -DCMAKE_CUDA_COMPILER="$nvcc" -DCMAKE_CUDA_ARCHITECTURES="$(cuda_architectures)" \
    -DCMAKE_COMPILE_WARNING_AS_ERROR="${WARPSEAL_WERROR:-OFF}" "$@" >/dev/null
}
