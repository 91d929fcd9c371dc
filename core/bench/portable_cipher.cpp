#include "core/bench/cpu_cipher.h"
#include "kernels/aes/byte_steps.h"
#include "kernels/table/message.h"

namespace warpseal::bench {
namespace {

class PortableCipher final : public CpuCipher {
 public:
  explicit PortableCipher(const Task& task) : task_(task) {
    kernels::expand_key(task.key.data(), task.key.size(), keys_);
  }

  [[gnu::flatten]] bool crypt(const Piece& piece, const uint8_t* input, uint8_t* output) override {
    using kernels::Block;
    const Block first_counter =
        kernels::load_bytes(task_.iv.data(), static_cast<unsigned>(task_.iv.size()));
    const uint64_t end = piece.input_offset + piece.plain_bytes;
    for (uint64_t offset = piece.input_offset; offset < end; offset += sizeof(Block)) {
      const auto count = static_cast<unsigned>(std::min(sizeof(Block), end - offset));
      Block block = kernels::load_bytes(input + offset, count);
      if (task_.mode->is_counter) {
        block = block ^ run<Direction::encrypt>(kernels::advance_counter(
                            first_counter, offset / sizeof(Block), kernels::Carry::all_128_bits));
      } else {
        block = task_.direction == Direction::encrypt ? run<Direction::encrypt>(block)
                                                      : run<Direction::decrypt>(block);
      }
      kernels::store_bytes(output + offset, block, count);
    }
    return true;
  }

 private:
  template <Direction Way>
  kernels::Block run(const kernels::Block& block) const {
    return kernels::ByteSteps<Way>::crypt(block, keys_, kernels::sbox_for(Way).items);
  }

  const Task& task_;
  kernels::RoundKeys keys_{};
};

}  // namespace

std::unique_ptr<CpuCipher> make_portable_cipher(const Task& task) {
  return std::make_unique<PortableCipher>(task);
}

}  // namespace warpseal::bench
