// The lock is a file that nobody else may open for writing, and that goes when it is closed. It
// holds the number of its process.
#include "core/platform/name_lock.h"

#include "core/base/crypto.h"
#include "core/platform/windows/calls.h"

namespace warpseal {

NameLock::NameLock(const std::filesystem::path& path) {
  const Sha256::Digest digest = Sha256::of(bytes_of(folded(path.filename().string())));
  const Location location(folder_of(path) /
                          (".warpseal-" + to_hex(ByteView(digest).first(8)) + ".lock"));
  holder_ = open_location(location, {FILE_WRITE_DATA | DELETE, FILE_DELETE_ON_CLOSE, FILE_OPEN_IF,
                                     FILE_SHARE_READ | FILE_SHARE_DELETE});
  Bytes process;
  if (holder_.is_open()) {
    append_big_endian(process, uint32_t{GetCurrentProcessId()});
    write_some(holder_, 0, process);
  } else if (GetLastError() == ERROR_SHARING_VIOLATION) {
    process.resize(sizeof(uint32_t));
    read_some(open_location(location, {FILE_READ_DATA}), 0, process);
    throw in_use(path, read_big_endian<uint32_t>(process, 0));
  }
}

NameLock::~NameLock() = default;

}  // namespace warpseal
