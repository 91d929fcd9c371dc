// This file turns members into a tar stream.
#pragma once

#include <deque>
#include <memory>
#include <set>
#include <stop_token>

#include "core/archive/disk_members.h"
#include "core/archive/member.h"
#include "core/base/io.h"
#include "core/base/secret.h"
#include "core/base/thread_pool.h"

struct archive;
struct archive_entry;

namespace warpseal {

/// A `TarWriter` produces members in pax form as its output is read. A file's bytes go straight
/// into the caller's buffer.
class TarWriter {
 public:
  /// The outputs of several writers can be joined into one archive if only the last one is
  /// `closed`.
  enum class Ending { open, closed };

  TarWriter(MemberStream& members, Ending ending);
  TarWriter(const TarWriter&) = delete;
  TarWriter& operator=(const TarWriter&) = delete;
  ~TarWriter();

  /// Fills `target`, and returns a smaller count only at the end.
  size_t read(MutableByteView target, const std::stop_token& stop);

 private:
  void produce();
  void produce_content();
  void write_sparse_headers();
  void write_data(ByteView bytes);
  void deliver(ByteView bytes);
  void require(int64_t status) const;

  MemberStream& members_;
  Ending ending_;
  MutableByteView room_;
  Bytes overflow_;  // The end of a header that did not fit.
  const Member* member_ = nullptr;
  uint64_t position_ = 0;
  size_t extents_done_ = 0;
  bool has_ended_ = false;
  std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry_;
  std::unique_ptr<archive, int (*)(archive*)> writer_;
};

/// A `TarSource` gives a walk's members as a pax archive. The cost of small files lies in system
/// calls, so one thread walks ahead of the reader, and several each make a part of the archive.
class TarSource final : public Source {
 public:
  TarSource(MemberWalk& walk, std::string name, uint64_t expected_bytes);
  TarSource(const TarSource&) = delete;
  TarSource& operator=(const TarSource&) = delete;
  ~TarSource() override;

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return {}; }
  [[nodiscard]] std::optional<uint64_t> expected_size() const override { return expected_bytes_; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;

  /// Returns what was not stored. It is complete once the whole source has been read.
  [[nodiscard]] Omissions omissions() const;

 private:
  class Part;

  void take_walked_parts(const std::stop_token& stop);
  void walk_next_parts(const std::stop_token& stop);

  std::string name_;
  uint64_t expected_bytes_;
  Omissions omissions_;
  std::deque<std::unique_ptr<Part>> parts_;
  std::vector<WipedBuffer> used_buffers_;
  bool has_all_parts_ = false;

  // These belong to the walking thread until `walking_` is ready.
  MemberWalk& walk_;
  bool has_walk_ended_ = false;
  std::vector<WipedBuffer> spare_buffers_;
  std::vector<std::unique_ptr<Part>> walked_parts_;

  std::future<void> walking_;
  ThreadPool readers_;
  ThreadPool walker_{1};
};

}  // namespace warpseal
