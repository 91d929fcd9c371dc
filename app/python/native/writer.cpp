#include "app/python/native/writer.h"

#include "app/python/native/reader.h"
#include "core/files/names.h"
#include "core/jobs/parity_jobs.h"

namespace warpseal::python {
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

Writer::Writer(const std::filesystem::path& path, const Keys& keys, bool replace, uint32_t mode)
    : context_(keys), name_(path) {
  run([&](const std::stop_token& stop) {
    for (const std::filesystem::path& file : keys.files)
      context_.plan.add(file, Plan::Role::secret);
    if (is_stream_output(path)) {
      stream_ = open_output(path, {}, context_.plan, stop);
      return start_container(*stream_);
    }
    check_is_no_volume(path);
    context_.plan.check_in_advance(path, replace, Plan::Shape::file, 0);
    transaction_.emplace(path, Transaction::Subject::sealed_file, context_.plan);
    start_container(transaction_->create({.replace = replace, .mode = mode}));
  });
}

Writer::Writer(nb::callable write, const Keys& keys)
    : context_(keys), stream_(std::make_unique<CallbackSink>(context_.caller, std::move(write))) {
  run([&](const std::stop_token& /*stop*/) { start_container(*stream_); });
}

void Writer::write(const HostBytes& bytes) {
  run([&](const std::stop_token& /*stop*/) { container_->write({bytes.data(), bytes.size()}); });
}

void Writer::finish() {
  run([&](const std::stop_token& stop) {
    container_->finish();
    commit(stop);
  });
}

std::optional<std::filesystem::path> Writer::set_aside() {
  if (!transaction_) return {};
  std::filesystem::path name = transaction_->name();
  if (has_sealed_extension(name)) name.replace_extension();
  run([&](const std::stop_token& /*stop*/) {
    container_->finish();
    name = transaction_->commit_as(with_suffix(name, ".partial.wseal"));
  });
  return name;
}

void Writer::write_whole(const std::vector<ConstArray>& arrays) {
  const Arrays given(arrays, 0);
  run([&](const std::stop_token& stop) {
    if (given.card) {
      container_->write_from(given.pieces, transfer_on(*given.card));
    } else {
      ScatteredSource source(given.pieces);
      container_->write_from(source);
    }
    commit(stop);
  });
}

void Writer::run(const std::function<void(const std::stop_token&)>& job) {
  about_file(name_, [&] { context_.caller.run(job, context_.stop); });
}

void Writer::start_container(Sink& sink) {
  container_.emplace(sink, Content::file, *context_.job.keys, context_.pass);
}

void Writer::commit(const std::stop_token& stop) {
  if (stream_) return stream_->commit(container_->sealed_bytes(), stop);
  const std::optional<Error> no_parity = add_parity(*transaction_, {}, {}, true, context_.pass);
  transaction_->commit(stop);
  transaction_.reset();
  if (no_parity)
    throw Error(ErrorKind::failure,
                "it was written, but its parity was not renewed: " + no_parity->cause());
}

}  // namespace warpseal::python
