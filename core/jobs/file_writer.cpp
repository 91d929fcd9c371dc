#include "core/jobs/file_writer.h"

#include "core/files/names.h"
#include "core/files/output.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/parity_messages.h"

namespace warpseal {
namespace {

class ScatteredSource final : public Source {
 public:
  explicit ScatteredSource(const Scattered& pieces) : pieces_(pieces) {}

  std::string name() const override { return "the arrays"; }
  std::optional<uint64_t> random_access_size() const override { return pieces_.end(); }

  size_t read_at(uint64_t offset, MutableByteView target,
                 const std::stop_token& /*stop*/) override {
    size_t count = 0;
    pieces_.each_within(offset, offset + target.size(),
                        [&](const Scattered::Piece& piece, uint64_t place) {
                          count += copy_bytes({piece.memory, piece.bytes}, target.subspan(place));
                        });
    return count;
  }

 private:
  const Scattered& pieces_;
};

}  // namespace

FileWriter::FileWriter(const std::filesystem::path& path, const FileSinkOptions& options,
                       Keyring keys, const std::vector<std::filesystem::path>& secret_files,
                       const PassContext& pass)
    : keys_(std::move(keys)), pass_(pass) {
  for (const std::filesystem::path& file : secret_files)
    guard_.add(file, OverwriteGuard::Role::secret);
  if (is_stream_output(path)) {
    stream_ = open_output(path, {}, guard_, pass.stop);
  } else {
    check_is_no_volume(path);
    guard_.check_before_work(path, options.replace, OverwriteGuard::Shape::file, 0);
    transaction_.emplace(path, Transaction::Subject::sealed_file, guard_);
  }
  container_.emplace(stream_ ? *stream_ : transaction_->create(options), Content::file, keys_,
                     pass);
}

FileWriter::FileWriter(std::unique_ptr<Sink> stream, Keyring keys, const PassContext& pass)
    : keys_(std::move(keys)), pass_(pass), stream_(std::move(stream)) {
  container_.emplace(*stream_, Content::file, keys_, pass);
}

void FileWriter::finish() {
  container_->finish();
  commit();
}

std::optional<std::filesystem::path> FileWriter::set_aside() {
  if (!transaction_) return {};
  container_->finish();
  return transaction_->commit_as(partial_name(transaction_->name()));
}

void FileWriter::write_whole(const Scattered& content, CardTransfer* card) {
  if (card != nullptr) {
    container_->write_from(content, *card);
  } else {
    ScatteredSource source(content);
    container_->write_from(source);
  }
  commit();
}

void FileWriter::commit() {
  if (stream_) return stream_->commit(container_->sealed_bytes(), pass_.stop);
  const std::optional<Error> no_parity = add_parity(*transaction_, {}, {}, /*replace=*/true, pass_);
  transaction_->commit(pass_.stop);
  transaction_.reset();
  if (no_parity) throw Error(msg::parity_not_renewed, no_parity->cause());
}

}  // namespace warpseal
