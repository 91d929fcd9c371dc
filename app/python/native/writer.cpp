#include "app/python/native/writer.h"

namespace warpseal::python {

Writer::Writer(const std::filesystem::path& path, const Keys& keys, bool replace, uint32_t mode)
    : name_(path) {
  run([&] {
    writer_.emplace(path, FileSinkOptions{.replace = replace, .mode = mode}, keys.ring, keys.files,
                    context_.pass);
  });
}

Writer::Writer(nb::callable write, const Keys& keys) {
  auto stream = std::make_unique<CallbackSink>(context_.caller, std::move(write));
  // Only the key derivation runs on another thread. If the writer were made there, a failure would
  // destroy Python's `write` without the GIL.
  Keyring ring = keys.ring;
  run([&] { ring.prepare_sealing(context_.pass.stop); });
  writer_.emplace(std::move(stream), ring, context_.pass);
}

void Writer::write(const HostBytes& bytes) {
  run([&] { writer_->write({bytes.data(), bytes.size()}); });
}

void Writer::finish() {
  run([&] { writer_->finish(); });
}

std::optional<std::filesystem::path> Writer::set_aside() {
  std::optional<std::filesystem::path> name;
  run([&] { name = writer_->set_aside(); });
  return name;
}

void Writer::write_whole(const std::vector<ConstArray>& arrays) {
  const Arrays given(arrays, 0);
  run([&] {
    writer_->write_whole(given.pieces, given.card ? &transfer_on(*given.card) : nullptr);
  });
  warn_if_card_erred(given.card);
}

void Writer::run(const std::function<void()>& job) {
  about_file(name_, [&] {
    context_.caller.run([&](const std::stop_token& /*stop*/) { job(); }, context_.stop);
  });
}

}  // namespace warpseal::python
