// This file reads and writes the .wseal format over any source or sink. It knows no paths.
#pragma once

#include "core/container/keyring.h"
#include "core/container/salvaged_content.h"
#include "core/engine/pipeline.h"

namespace warpseal {

class CardTransfer;
class Scattered;

/// `KeptKeys` are the header and file key of a file's earlier version, which let the same keys open
/// the new version.
struct KeptKeys {
  Header header;
  SecretBytes file_key;
};

/// A `ContainerWriter` writes one file, by `write_from`, by `write` and `finish`, or for compressed
/// content by `compress_from`. The sink is left for the caller to commit.
class ContainerWriter {
 public:
  /// The file gets a fresh file key and a slot for each of `keys`, unless `kept` is given. Its
  /// payload always gets a fresh salt, and so a fresh AES key.
  ContainerWriter(Sink& sink, Content content, Keyring& keys, PassContext context,
                  std::optional<KeptKeys> kept = {});

  /// Tells the sink how much is coming. Otherwise `write_from` does that.
  void announce(const Source& source);
  /// Encrypts all of `source`, with the workers and engines that suit its size. If `verifies` is
  /// set, each batch is checked against its input as the sink reads it back.
  WorkCounts write_from(Source& source, bool verifies = false);
  /// Encrypts all of `content` on the card that holds it.
  void write_from(const Scattered& content, CardTransfer& card);
  /// Compresses and encrypts all of `source`. The counts are of uncompressed bytes.
  WorkCounts compress_from(Source& source, int level);
  /// Encrypts the next piece of content on the calling thread. Call `finish` after the last.
  void write(ByteView bytes);
  void finish();
  /// Returns the header. Call it only once the file is finished.
  [[nodiscard]] const Header& header() const { return header_.value(); }
  /// Returns the size of the whole file, once it is finished.
  [[nodiscard]] uint64_t sealed_bytes() const { return chunks_offset_ + sealed_size(plain_bytes_); }

 private:
  WorkCounts seal_all(Source& source, bool verifies, ProgressSink& progress);
  void write_header(bool verifies = false);
  void seal_chunks(ByteView plain, size_t chunks);

  Sink& sink_;
  Content content_;
  Keyring& keys_;
  PassContext context_;
  std::optional<KeptKeys> kept_;
  SecretBytes file_key_ = kept_ ? kept_->file_key : random_key();
  StreamKey key_;
  std::optional<Header> header_;
  uint64_t chunks_offset_ = 0;
  uint64_t plain_bytes_ = 0;
  bool has_announced_ = false;
  SecretBytes pending_;
};

/// `Unlocked` holds a header that has passed every check before the chunks, with its keys.
struct Unlocked {
  Header header;
  UnwrappedKey key;
  StreamKey payload_key;

  [[nodiscard]] uint64_t chunks_offset() const {
    return header.bytes().size() + sizeof(StreamStart);
  }
};

/// `HeaderCandidates` holds a file's own header, a backup of it from an interrupted edit, or both.
/// Neither is authenticated yet.
struct HeaderCandidates {
  /// Reads the file's own header. Throws if that is faulty and there is no backup.
  HeaderCandidates(Source& sealed, std::optional<Header> backup, const std::stop_token& stop);

  std::vector<Header> headers;
  std::optional<Error> own_fault;
};

/// A `ContainerReader` opens one file in the format's order of checks: header, slot, MAC,
/// commitment, chunks.
class ContainerReader {
 public:
  /// Reads the header, which needs no secret.
  ContainerReader(Source& sealed, Keyring& keys, PassContext context,
                  std::optional<Header> backup = {});

  /// Makes the reader record damage in `log` and go on, instead of throwing.
  void salvage_into(SalvageLog& log) { salvage_ = &log; }
  /// Makes all the checks that come before the chunks, the first time that it is called.
  const Unlocked& unlock();
  /// Returns the warning that is due if only a `LegacySecret` opened the file.
  Messages warnings();
  bool holds_archive() { return unlock().header.holds_archive(); }
  /// Returns the header as it was read, without authenticating it.
  [[nodiscard]] const Header& claimed_header() const { return candidates_.headers.front(); }

  // Each of the next three gives the content decompressed.

  /// Gives `sink` the whole content and commits it. `phase` is what progress calls the pass.
  WorkCounts read_into(Sink& sink, Phase phase);
  /// Returns the content as a source of any range, from any thread, which reads and checks only the
  /// chunks asked for. The last chunk is checked first, so its size can be trusted. It needs a
  /// sealed source with random access, and must not outlive that.
  std::unique_ptr<Source> random_access_content();
  /// These two work as the two above, but leave compressed content as it is stored.
  WorkCounts read_stored_into(Sink& sink, Phase phase);
  std::unique_ptr<Source> stored_content();
  /// Checks every chunk, and returns what is left, on the same terms as `random_access_content`.
  /// Call `salvage_into` first.
  std::unique_ptr<SalvagedContent> salvaged_content();

 private:
  Unlocked unlock_either();
  Unlocked unlock_with(const Header& header, SalvageLog* salvage);
  std::optional<uint64_t> content_size();
  WorkCounts open_all(Sink& sink, ProgressSink& progress);

  Source& sealed_;
  Keyring& keys_;
  PassContext context_;
  HeaderCandidates candidates_;
  EnginePlan plan_;
  std::optional<StreamStart> start_;
  std::optional<Unlocked> unlocked_;
  SalvageLog* salvage_ = nullptr;
};

/// These two seal and open a small file in memory, such as one that holds a private key. Both throw
/// if their result would exceed 128 KiB.
Bytes seal_in_memory(ByteView content, Keyring keys, const std::stop_token& stop);
SecretBytes open_in_memory(ByteView sealed, Keyring keys, const std::stop_token& stop);

}  // namespace warpseal
