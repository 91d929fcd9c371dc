#include "app/python/native/reader.h"

#include "app/python/native/messages.h"

namespace warpseal::python {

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
  about_file(plain_.name(), [&] { read_on_host(place); });
  return bytes;
}

void Reader::read_into(uint64_t offset, const std::vector<Array>& arrays) {
  const Arrays given(arrays, offset);
  if (offset > size() || given.pieces.end() > size()) throw Error(msg::range_past_end);
  if (given.card && (given.has_host_piece || !suits_card()))
    throw Error(msg::arrays_unfit_for_card);
  about_file(plain_.name(), [&] {
    if (!given.card) return read_on_host(given.pieces);
    const Arrays in_chunks(arrays, plain_.start_in_chunks().value() + offset);
    context_->caller.run([&](const std::stop_token& stop) {
      plain_.read_on_card(in_chunks.pieces, transfer_on(*given.card), stop);
    });
  });
  warn_if_card_erred(given.card);
}

// A short read stays on this thread: it ends too soon for Ctrl-C to matter.
void Reader::read_on_host(const Scattered& places) {
  // Python serves one read at a time anyway, and a remote file is quickest when read in order.
  const unsigned threads = context_->reads_through_python ? 1 : 16;
  if (places.end() - places.start() > Plaintext::kWindowBytes)
    return context_->caller.run(
        [&](const std::stop_token& stop) { plain_.read_on_host(places, threads, stop); });
  const ReleasedGil released;
  plain_.read_on_host(places, threads, {});
}

}  // namespace warpseal::python
