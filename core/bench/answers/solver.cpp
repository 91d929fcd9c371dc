#include "core/bench/answers/solver.h"

#include <algorithm>
#include <deque>

#include "core/bench/catalog.h"
#include "core/bench/ciphers/cpu_variants.h"
#include "core/bench/ciphers/gpu_cipher.h"

namespace warpseal::bench {
namespace {

/// A question on its way through a cipher.
struct Attempt {
  const Task& task;
  Bytes input;
  Piece whole{};
  Bytes output{};
  bool is_accepted = true;
};

Attempt begin_attempt(const Question& question) {
  const Task& task = question.task;
  Attempt attempt{task, question.input};
  if (task.is_padded && task.direction == Direction::encrypt) {
    const size_t padding = 16 - attempt.input.size() % 16;
    attempt.input.resize(attempt.input.size() + padding, static_cast<uint8_t>(padding));
  }
  const bool has_tag = task.mode == Mode::gcm && task.direction == Direction::decrypt;
  attempt.whole = piece_of(task, 0, attempt.input.size() - (has_tag ? task.tag_bytes : 0));
  attempt.output.resize(attempt.whole.output_bytes);
  return attempt;
}

Answer without_padding(Bytes bytes) {
  const uint8_t padding = bytes.empty() ? 0 : bytes.back();
  if (padding < 1 || padding > 16 ||
      std::ranges::count(ByteView(bytes).last(padding), padding) != padding)
    return {};
  bytes.resize(bytes.size() - padding);
  return bytes;
}

void attempt_on_card(std::vector<Attempt>& attempts, const kernels::KernelPath& path,
                     Device& device) {
  struct Offsets {
    size_t constants, input, output, check;
  };
  Bytes arena(kernels::kScratchBytes);
  const auto place = [&](ByteView bytes) {
    const size_t offset = arena.size();
    arena.resize(offset + round_up_to_blocks(bytes.size()));
    std::ranges::copy(bytes, arena.begin() + static_cast<ptrdiff_t>(offset));
    return offset;
  };
  std::deque<GpuCipher> ciphers;
  std::vector<Offsets> offsets;
  for (const Attempt& attempt : attempts) {
    const GpuCipher& cipher = ciphers.emplace_back(path, attempt.task);
    offsets.push_back({place(cipher.constants()), place(attempt.input), place(attempt.output),
                       place(Bytes(kTagBytes))});
  }

  const DeviceMemory memory = device.allocate(arena.size());
  const std::unique_ptr<DeviceStream> stream = device.create_stream();
  uint8_t* card = memory.get();
  stream->upload(card, arena);
  for (size_t i = 0; i < attempts.size(); ++i) {
    const Offsets& at = offsets[i];
    stream->launch(ciphers[i].launch_of(
        attempts[i].whole,
        {card + at.constants, card + at.input, card + at.output, card + at.check, card}));
  }
  stream->download(arena, card);
  stream->wait();

  for (size_t i = 0; i < attempts.size(); ++i) {
    Attempt& attempt = attempts[i];
    std::copy_n(&arena[offsets[i].output], attempt.output.size(), attempt.output.begin());
    const ByteView check(&arena[offsets[i].check],
                         ciphers[i].check_bytes(attempt.whole.plain_bytes));
    attempt.is_accepted = ciphers[i].finish(check, attempt.input, attempt.output);
  }
}

}  // namespace

std::vector<Answer> solve(const std::vector<const Question*>& questions, std::string_view path_name,
                          Device* device) {
  std::vector<Attempt> attempts;
  attempts.reserve(questions.size());
  for (const Question* question : questions) attempts.push_back(begin_attempt(*question));
  if (find_variant(path_name)->on_gpu) {
    attempt_on_card(attempts, path_for(*device, path_name), *device);
  } else {
    for (Attempt& attempt : attempts) {
      attempt.is_accepted = CpuRun(cpu_variant(path_name), attempt.task, attempt.whole.plain_bytes)
                                .run(attempt.input.data(), attempt.output.data());
    }
  }
  std::vector<Answer> answers;
  for (Attempt& attempt : attempts) {
    Answer answer = attempt.is_accepted ? Answer(std::move(attempt.output)) : Answer();
    const bool has_padding = attempt.task.is_padded && attempt.task.direction == Direction::decrypt;
    answers.push_back(answer && has_padding ? without_padding(std::move(*answer))
                                            : std::move(answer));
  }
  return answers;
}

}  // namespace warpseal::bench
