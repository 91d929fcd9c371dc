#include "app/python/native/writer.h"

#include "app/python/native/reader.h"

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
    sink_ = context_.plan.open_output(path, {.replace = replace, .mode = mode}, stop);
    start_container();
  });
}

Writer::Writer(nb::callable write, const Keys& keys)
    : context_(keys), sink_(std::make_unique<CallbackSink>(context_.caller, std::move(write))) {
  run([&](const std::stop_token& /*stop*/) { start_container(); });
}

void Writer::write(const HostBytes& bytes) {
  run([&](const std::stop_token& /*stop*/) { container_->write({bytes.data(), bytes.size()}); });
}

void Writer::finish() {
  run([&](const std::stop_token& stop) {
    container_->finish();
    sink_->commit(container_->sealed_bytes(), stop);
  });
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
    sink_->commit(container_->sealed_bytes(), stop);
  });
}

void Writer::run(const std::function<void(const std::stop_token&)>& job) {
  about_file(name_, [&] { context_.caller.run(job, context_.stop); });
}

void Writer::start_container() {
  container_.emplace(*sink_, Content::file, *context_.job.keys, context_.pass);
}

}  // namespace warpseal::python
