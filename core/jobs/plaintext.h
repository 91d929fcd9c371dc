// This file reads any range of a .wseal file, or of one member, long after the file was unlocked.
#pragma once

#include <map>
#include <memory>

#include "core/archive/tar_layout.h"
#include "core/container/container.h"
#include "core/engine/card_transfer.h"

namespace warpseal {

/// An `UnlockedFile` is a .wseal file whose header and last chunk have been checked. It keeps only
/// the payload's key, and no passphrase, job or thread, so threads and forked children can share
/// it.
struct UnlockedFile {
  /// Each of these two checks the header and the last chunk, and sends any warning to
  /// `pass.progress`.
  static std::shared_ptr<const UnlockedFile> open(const std::filesystem::path& path,
                                                  const Keyring& keys, const PassContext& pass);
  static std::shared_ptr<const UnlockedFile> open(std::shared_ptr<Source> source, Keyring keys,
                                                  const PassContext& pass);

  /// `reader` reads `source`, and is not needed afterwards.
  UnlockedFile(std::shared_ptr<Source> source, ContainerReader& reader);

  std::shared_ptr<Source> sealed;
  std::unique_ptr<Source> content;  // Decrypted and decompressed.
  StreamKey payload_key;
  uint64_t chunks_offset;
  bool holds_archive;
  bool is_compressed;

  // These describe the file on the disk, if there is one.
  std::string lone_name = "content";  // What decrypting calls content that is no archive.
  FileStatus status{};
  Bytes download_mark{};
  bool is_attachment = false;  // Then it cannot be changed.
};

/// `Plaintext` is the bytes of a file or of one member. Any thread may read any range, and every
/// chunk that is read is checked. Holes read as zeros.
class Plaintext final : public Source {
 public:
  /// Gives the whole content. For an archive that is the tar stream, without the index.
  static Plaintext whole(std::shared_ptr<const UnlockedFile> file, const std::stop_token& stop);

  /// Gives `member`, whose data begins at `data_offset` in the content.
  Plaintext(std::shared_ptr<const UnlockedFile> file, const Member& member, uint64_t data_offset);

  [[nodiscard]] uint64_t size() const { return size_; }
  [[nodiscard]] std::string name() const override { return file_->sealed->name(); }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override { return size_; }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override;
  void check_unchanged() const override { file_->sealed->check_unchanged(); }

  /// A read of up to this much stays on the calling thread. It is also the size of a compressed
  /// frame, so that none is decoded twice.
  static constexpr uint64_t kWindowBytes = 4 * kMiB;
  /// Fills `places`, which are in the host's memory.
  void read_on_host(const Scattered& places, unsigned most_threads, const std::stop_token& stop);

  /// Returns where the bytes begin in the chunks, if they lie there as they are and in one piece.
  /// Only then can a card decrypt them into place.
  [[nodiscard]] std::optional<uint64_t> start_in_chunks() const;
  /// Fills `places`, which are on the card. Their offsets count from the first chunk.
  void read_on_card(const Scattered& places, CardTransfer& card, const std::stop_token& stop);

 private:
  struct StoredExtent {
    uint64_t start;
    uint64_t content_offset;
  };

  void read_window(const Scattered& places, uint64_t from, uint64_t to, WipedBuffer& buffer,
                   const std::stop_token& stop);

  std::shared_ptr<const UnlockedFile> file_;
  uint64_t size_;
  std::map<uint64_t, StoredExtent> extents_;  // Keyed by where each extent ends.
};

}  // namespace warpseal
