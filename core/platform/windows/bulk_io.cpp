#include "core/platform/bulk_io.h"

#include <windows.h>

#include <winioctl.h>

#include <atomic>

#include "core/platform/windows/calls.h"

namespace warpseal {
namespace {

/// Writes through the cache, and syncs often so that gigabytes do not pile up for the final sync.
class FlushingWriter final : public BulkWriter {
 public:
  explicit FlushingWriter(const File& file) : file_(file) {}

  void write_at(uint64_t offset, ByteView bytes) override {
    file_.write_at(offset, bytes);
    const uint64_t before = written_bytes_.fetch_add(bytes.size());
    if ((before + bytes.size()) / kMaxBytesInFlight > before / kMaxBytesInFlight) file_.sync();
  }

 private:
  const File& file_;
  std::atomic<uint64_t> written_bytes_ = 0;
};

}  // namespace

BulkReader::BulkReader(const File& /*file*/, uint64_t /*size*/, Caching caching)
    : caching_(caching) {}

size_t BulkReader::read_at(const File& file, uint64_t offset, MutableByteView target) const {
  return file.read_at(offset, target);
}

std::unique_ptr<BulkWriter> BulkWriter::open(const File& file, uint64_t /*bytes*/, Size size,
                                             Caching /*caching*/) {
  // Where this is refused, the holes are filled with zeros.
  if (DWORD bytes = 0; size == Size::with_holes)
    DeviceIoControl(handle_of(file), FSCTL_SET_SPARSE, nullptr, 0, nullptr, 0, &bytes, nullptr);
  return std::make_unique<FlushingWriter>(file);
}

}  // namespace warpseal
