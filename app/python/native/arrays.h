// This file takes Python's arrays, by DLPack or the buffer protocol, and finds their GPU.
#pragma once

#include <nanobind/ndarray.h>

#include <map>

#include "app/python/native/caller.h"
#include "app/python/native/messages.h"
#include "core/jobs/archive.h"

namespace warpseal::python {

using Array = nb::ndarray<nb::c_contig>;
using ConstArray = nb::ndarray<nb::ro, nb::c_contig>;
using HostBytes = nb::ndarray<const uint8_t, nb::c_contig, nb::device::cpu>;

/// Lays arrays end to end from the offset `start`. The constructor throws unless each is in host
/// memory or on one and the same card.
struct Arrays {
  template <class AnyArray>
  Arrays(const std::vector<AnyArray>& arrays, uint64_t start) : pieces(start) {
    for (const AnyArray& array : arrays) {
      const bool is_on_card = array.device_type() == nb::device::cuda::value;
      const bool is_on_host = array.device_type() == nb::device::cpu::value ||
                              array.device_type() == nb::device::cuda_host::value;
      if (is_on_card ? card.value_or(array.device_id()) != array.device_id() : !is_on_host)
        throw Error(msg::arrays_on_several_devices);
      if (is_on_card) card = array.device_id();
      has_host_piece = has_host_piece || is_on_host;
      const auto* memory = static_cast<const uint8_t*>(array.data());
      pieces.add({const_cast<uint8_t*>(memory), array.nbytes(), is_on_card});
    }
  }

  Scattered pieces;
  std::optional<int> card;
  bool has_host_piece = false;
};

/// Returns the card's `CardTransfer`, which it starts on first use. Start it only in `Caller::run`.
inline CardTransfer& transfer_on(int card) {
  static std::mutex mutex;
  // It is never destroyed, since CUDA may shut down first at exit.
  static auto& transfers = *new std::map<int, CardTransfer>();
  const std::scoped_lock lock(mutex);
  if (!transfers.contains(card)) transfers.emplace(card, share_cuda_device(card));
  return transfers.at(card);
}

/// Warns if the card has given a wrong result, which the CPU has put right. Call it with the GIL.
inline void warn_if_card_erred(std::optional<int> card) {
  if (!card || !transfer_on(*card).take_has_erred()) return;
  if (PyErr_WarnEx(PyExc_RuntimeWarning, Message(msg::redone_on_cpu).text().c_str(), 1) != 0)
    throw nb::python_error();
}

}  // namespace warpseal::python
