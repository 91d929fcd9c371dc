#include "app/python/native/reader.h"

#include "app/python/native/messages.h"

namespace warpseal::python {

Reader::Reader(const std::filesystem::path& path, const Keys& keys, const Member& member) {
  open(path, member, [&] { return UnlockedFile::open(path, keys.ring, context_.pass); });
}

Reader::Reader(nb::callable read, uint64_t size, const nb::bytes& name, const Keys& keys,
               const Member& member) {
  const auto source = std::make_shared<CallbackSource>(context_.caller, std::move(read), size,
                                                       std::string(text_of(view_of(name))));
  open(source->name(), member,
       [&] { return UnlockedFile::open(source, keys.ring, context_.pass); });
}

void Reader::open(const std::string& name, const Member& member,
                  const std::function<std::shared_ptr<const UnlockedFile>()>& unlock) {
  const auto job = [&](const std::stop_token& stop) {
    const std::shared_ptr<const UnlockedFile> file = unlock();
    if (!member) {
      is_archive_ = file->holds_archive;
      plain_ = Plaintext::whole(file, stop);
      return;
    }
    if (!file->holds_archive)
      throw Error(msg::not_an_archive).with_advice(msg::open_without_member);
    const Archive archive(file, stop);
    plain_ = archive.open(archive.find(text_of(view_of(*member))), stop);
  };
  about_file(name, [&] { context_.caller.run(job, context_.stop); });
}

std::vector<nb::bytes> Reader::take_notices() {
  std::vector<nb::bytes> notices;
  for (const Message& notice : context_.progress.take_notices()) {
    const std::string text = notice.text();
    notices.emplace_back(text.data(), text.size());
  }
  return notices;
}

nb::bytes Reader::read(uint64_t offset, uint64_t count) {
  offset = std::min(offset, size());
  count = std::min(count, size() - offset);
  auto bytes =
      nb::steal<nb::bytes>(PyBytes_FromStringAndSize(nullptr, static_cast<ssize_t>(count)));
  if (!bytes.is_valid()) throw nb::python_error();
  Scattered place(offset);
  place.add({.memory = reinterpret_cast<uint8_t*>(PyBytes_AsString(bytes.ptr())),
             .bytes = count,
             .is_on_card = false});
  about_file(plain_->name(), [&] { read_on_host(place); });
  return bytes;
}

void Reader::read_into(uint64_t offset, const std::vector<Array>& arrays) {
  const Arrays given(arrays, offset);
  if (offset > size() || given.pieces.end() > size()) throw Error(msg::range_past_end);
  if (given.card && (given.has_host_piece || !suits_card()))
    throw Error(msg::arrays_unfit_for_card);
  about_file(plain_->name(), [&] {
    if (!given.card) return read_on_host(given.pieces);
    const Arrays in_chunks(arrays, plain_->start_in_chunks().value() + offset);
    context_.caller.run([&](const std::stop_token& stop) {
      plain_->read_on_card(in_chunks.pieces, transfer_on(*given.card), stop);
    });
  });
  warn_if_card_erred(given.card);
}

// A short read stays on this thread: it ends too soon for Ctrl-C to matter.
void Reader::read_on_host(const Scattered& places) {
  if (places.end() - places.start() > Plaintext::kWindowBytes)
    return context_.caller.run(
        [&](const std::stop_token& stop) { plain_->read_on_host(places, stop); });
  const ReleasedGil released;
  plain_->read_on_host(places, {});
}

}  // namespace warpseal::python
