#include "core/platform/machine.h"

#include <openssl/crypto.h>
#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <charconv>
#include <ctime>
#include <fstream>

#include "core/base/bytes.h"

namespace warpseal {
namespace {

/// What follows `label` and its separators on the first line that starts with it.
std::string labelled_text(const char* file, std::string_view label) {
  std::ifstream stream(file);
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with(label)) continue;
    return line.substr(std::min(line.find_first_not_of(" \t:", label.size()), line.size()));
  }
  return {};
}

std::optional<uint64_t> labelled_number(const char* file, std::string_view label) {
  const std::string text = labelled_text(file, label);
  uint64_t number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc()) return {};
  return number;
}

}  // namespace

std::string_view product_version() {
  return WARPSEAL_VERSION;
}

std::string openssl_version() {
  return std::string("OpenSSL ") + OpenSSL_version(OPENSSL_VERSION_STRING);
}

std::string processor_name() {
  const std::string name = labelled_text("/proc/cpuinfo", "model name");
  return name.empty() ? "unknown processor" : name;
}

double processor_hertz() {
  return static_cast<double>(labelled_number("/proc/cpuinfo", "cpu MHz").value_or(0)) * 1e6;
}

unsigned usable_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return 1;
  return static_cast<unsigned>(std::max(CPU_COUNT(&allowed), 1));
}

double process_cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::optional<uint64_t> available_memory_bytes() {
  const std::optional<uint64_t> kibibytes = labelled_number("/proc/meminfo", "MemAvailable");
  if (!kibibytes) return {};
  const std::optional<uint64_t> limit = labelled_number("/sys/fs/cgroup/memory.max", "");
  if (!limit) return *kibibytes * kKiB;
  const uint64_t used = labelled_number("/sys/fs/cgroup/memory.stat", "anon ").value_or(0);
  return std::min(*kibibytes * kKiB, *limit - std::min(used, *limit));
}

PageBuffer::PageBuffer(size_t bytes) {
  constexpr size_t kHugePageBytes = 2 * kMiB;
  // Huge pages spare most page faults and TLB misses, but must begin at a multiple of their size.
  const size_t alignment = bytes >= kHugePageBytes ? kHugePageBytes : kPageBytes;
  const size_t length = bytes + alignment;
  void* start = mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start == MAP_FAILED) throw std::bad_alloc();
  mapping_.reset(start, [length](void* mapped) { munmap(mapped, length); });
  madvise(start, length, MADV_HUGEPAGE);
  madvise(start, length, MADV_DONTDUMP);
  size_t room = length;
  bytes_ = {static_cast<uint8_t*>(std::align(alignment, bytes, start, room)), bytes};
}

}  // namespace warpseal
