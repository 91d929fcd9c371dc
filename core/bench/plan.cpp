#include <algorithm>

#include "core/base/error.h"
#include "core/bench/bench.h"
#include "core/bench/catalog.h"
#include "core/bench/messages.h"

namespace warpseal::bench {
namespace {

template <class Value>
void vary(std::vector<Trial>& trials, Value Trial::*field, const std::vector<Value>& values) {
  if (values.empty()) return;
  std::vector<Trial> varied;
  for (const Trial& trial : trials) {
    for (const Value& value : values) varied.emplace_back(trial).*field = value;
  }
  trials = std::move(varied);
}

void require_selection(bool holds, const Message& complaint) {
  if (!holds) throw Error(msg::impossible_trial, complaint);
}

bool is_cpu_task_size(unsigned blocks) {
  return blocks == 4096 || blocks == 8192 || blocks == 16384;
}

/// Drops what does not apply to the trial's variant. False if it cannot do the trial at all.
bool adapt_to_variant(Trial& trial) {
  const VariantInfo* variant = find_variant(trial.variant);
  require_selection(variant != nullptr, Message(msg::no_such_variant, trial.variant));
  const ModeInfo* mode = find_mode(trial.mode);
  require_selection(mode != nullptr, Message(msg::no_such_mode, trial.mode));
  require_selection(trial.key_bits == 128 || trial.key_bits == 192 || trial.key_bits == 256,
                    msg::key_sizes);
  require_selection(trial.bytes > 0 && trial.bytes <= 64 * kGiB, msg::trial_sizes);
  require_selection(trial.threads_per_block % 32 == 0 && trial.threads_per_block <= 1024,
                    msg::thread_counts);
  require_selection(trial.blocks_per_thread <= 16 || is_cpu_task_size(trial.blocks_per_thread),
                    msg::block_counts);
  if (!variant->is_tunable) trial.threads_per_block = 0;
  if (is_cpu_task_size(trial.blocks_per_thread) ? variant->id != "cpu-threads"
                                                : !variant->is_tunable)
    trial.blocks_per_thread = 0;
  if (!variant->on_gpu && trial.scope == Scope::transfer) trial.scope = Scope::kernel;
  trial.bytes = mode->usable_bytes(trial.bytes);
  trial.is_one_message =
      mode->can_be_one_message() && (trial.is_one_message || !variant->handles_files);
  const bool is_file_cipher = variant->handles_files && trial.mode == kFileMode &&
                              trial.key_bits == 256 && !trial.is_one_message;
  if (trial.study == Study::frames) {
    const Scope host_to_host = variant->on_gpu ? Scope::transfer : Scope::kernel;
    return is_file_cipher && trial.direction == Direction::encrypt && trial.scope == host_to_host;
  }
  return variant->has(trial.mode, trial.direction) && mode->has_key_bits(trial.key_bits) &&
         (trial.scope != Scope::file || is_file_cipher);
}

}  // namespace

std::vector<Trial> plan(const Selection& selection) {
  std::vector<std::string> variants = selection.variants;
  if (variants.empty()) {
    for (const VariantInfo& variant : catalog()) variants.push_back(variant.id);
  }
  const bool has_files = std::ranges::count(selection.scopes, Scope::file) > 0;
  std::vector<Trial> combined{{.variant = {},
                               .mode = has_files ? kFileMode : kCommonMode,
                               .bytes = kDefaultTrialBytes,
                               .is_one_message = selection.is_one_message,
                               .study = selection.study}};
  // Trials on the same data stay together, so that it is made once.
  vary(combined, &Trial::mode, selection.modes);
  vary(combined, &Trial::key_bits, selection.key_bits);
  vary(combined, &Trial::direction, selection.directions);
  vary(combined, &Trial::bytes, selection.sizes);
  vary(combined, &Trial::scope, selection.scopes);
  vary(combined, &Trial::variant, variants);
  vary(combined, &Trial::blocks_per_thread, selection.blocks_per_thread);
  vary(combined, &Trial::threads_per_block, selection.threads_per_block);

  std::vector<Trial> trials;
  for (Trial& trial : combined) {
    if (adapt_to_variant(trial) && std::ranges::count(trials, trial) == 0) trials.push_back(trial);
  }
  require_selection(!trials.empty(), msg::no_variant_does_that);
  return trials;
}

Selection selection_of(Study study, uint64_t bytes) {
  Selection selection{.sizes = {bytes}, .study = study};
  if (study == Study::variants) {
    for (const VariantInfo& variant : catalog()) selection.variants.push_back(variant.id);
  } else if (study == Study::ladder) {
    for (const Rung& rung : ladder()) selection.variants.emplace_back(rung.variant);
  } else if (study == Study::cost) {
    selection.variants = {"tuned", "openssl-all"};
    selection.scopes = {Scope::file};
  } else if (study == Study::scopes) {
    selection.variants = {"tuned", "bitsliced", "openssl-all", "openssl-1"};
    selection.scopes = {Scope::kernel, Scope::transfer, Scope::file};
  } else if (study == Study::sizes) {
    selection.variants = {"tuned", "openssl-all", "openssl-1"};
    selection.modes = {kFileMode};
    selection.scopes = {Scope::kernel, Scope::transfer};
    selection.sizes.clear();
    for (uint64_t size = kKiB; size <= kGiB; size *= 4) selection.sizes.push_back(size);
    selection.sizes.push_back(2 * kGiB);
  } else if (study == Study::sweep) {
    selection.variants = {"coarsened"};
    selection.sizes = {std::min(bytes, 64 * kMiB)};
    selection.threads_per_block = {32, 64, 128, 256, 512, 1024};
    selection.blocks_per_thread = {1, 2, 4, 8, 16};
  } else if (study == Study::modes) {
    selection.variants = {"tuned", "bitsliced", "openssl-all"};
    for (const ModeInfo& mode : modes()) selection.modes.emplace_back(mode.name);
    selection.key_bits = {128, 192, 256};
  } else if (study == Study::frames) {
    selection.variants = {"tuned", "openssl-all", "openssl-1"};
    selection.modes = {kFileMode};
    selection.scopes = {Scope::transfer};
    selection.sizes.clear();
    for (const FrameFormat& format : kFrameFormats) selection.sizes.push_back(format.bytes);
  }
  return selection;
}

}  // namespace warpseal::bench
