// A folder can take only read locks, which do not exclude each other. So each name has a range of
// the folder's bytes: a job locks one byte in it, and then looks whether anyone else has one. The
// byte's place in the range is the job's process number.
#include "core/platform/name_lock.h"

#include <fcntl.h>
#include <unistd.h>

#include <thread>

#include "core/base/crypto.h"
#include "core/platform/folder.h"

namespace warpseal {
namespace {

constexpr int kProcessNumberBits = 22;  // Linux's limit.
constexpr int kAttempts = 10;

struct flock lock_on(short type, off_t start, off_t bytes) {
  return {type, SEEK_SET, start, bytes, 0};
}

void release_locks(const File& folder) {
  struct flock all = lock_on(F_UNLCK, 0, 0);
  fcntl(folder.handle(), F_OFD_SETLK, &all);
}

/// Takes a byte of the range, and returns the process of anyone else who has one.
std::optional<uint64_t> join_range(const File& folder, off_t start) {
  struct flock own = lock_on(F_RDLCK, start + getpid(), 1);
  struct flock other = lock_on(F_WRLCK, start, off_t{1} << kProcessNumberBits);
  if (fcntl(folder.handle(), F_OFD_SETLK, &own) != 0 ||
      fcntl(folder.handle(), F_OFD_GETLK, &other) != 0 || other.l_type == F_UNLCK)
    return {};
  return std::max<off_t>(other.l_start - start, 0);
}

}  // namespace

NameLock::NameLock(const std::filesystem::path& path) {
  try {
    holder_ = Location(folder_of(path)).open();
  } catch (const Error& error) {
    // A drop box may be written to and not read.
    if (error.is(std::errc::permission_denied)) return;
    throw;
  }
  const Sha256::Digest digest = Sha256::of(bytes_of(path.filename().native()));
  const uint64_t range = read_big_endian<uint64_t>(digest, 0) >> (kProcessNumberBits + 2);
  for (int attempt = 1;; ++attempt) {
    const std::optional<uint64_t> other =
        join_range(holder_, static_cast<off_t>(range << kProcessNumberBits));
    if (!other) return;
    release_locks(holder_);
    if (attempt == kAttempts) throw in_use(path, *other);
    // Two jobs that came at the same moment both back off, so each waits a random time.
    std::this_thread::sleep_for(std::chrono::microseconds(random_below(10'000)));
  }
}

// Closing is not enough, since a forked child may have a copy of the descriptor.
NameLock::~NameLock() {
  if (holder_.is_open()) release_locks(holder_);
}

}  // namespace warpseal
