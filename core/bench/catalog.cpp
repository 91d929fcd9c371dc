#include "core/bench/catalog.h"

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/bench/messages.h"
#include "kernels/variants/all_variants.h"

namespace warpseal::bench {
namespace {

VariantInfo gpu_variant(const kernels::Variant& variant) {
  const kernels::KernelPath& fastest = variant.paths.front();
  VariantInfo info{.id = std::string(variant.id),
                   .explanation = std::string(variant.explanation),
                   .label = std::string(variant.label),
                   .on_gpu = true,
                   .handles_files = fastest.chunks != nullptr,
                   .is_tunable = variant.is_tunable,
                   .threads_per_block = variant.usual.threads_per_block,
                   .shared_bytes = fastest.shared_bytes,
                   .blocks_in_flight = variant.blocks_in_flight,
                   .max_bytes = variant.max_bytes,
                   .revision = variant.revision};
  for (const kernels::KernelPath& path : variant.paths) info.paths.emplace_back(path.name);
  for (const kernels::ModeKernels& kernels : fastest.modes) {
    info.abilities.emplace(kernels.mode.name, Direction::encrypt);
    if (kernels.decrypt != nullptr) info.abilities.emplace(kernels.mode.name, Direction::decrypt);
  }
  return info;
}

enum class Code { portable, openssl };
enum class Cores { one, all };

VariantInfo cpu_variant(const std::string& id, Code code, Cores cores,
                        std::string_view explanation) {
  VariantInfo info{.id = id,
                   .explanation = std::string(explanation),
                   .handles_files = code == Code::openssl,
                   .uses_all_cores = cores == Cores::all,
                   .paths = {id}};
  for (const ModeInfo& mode : modes()) {
    if (code == Code::portable && mode.message_bytes != 0) continue;
    info.abilities.insert({{mode.name, Direction::encrypt}, {mode.name, Direction::decrypt}});
  }
  return info;
}

std::vector<VariantInfo> list_variants() {
  std::vector<VariantInfo> list;
  for (const kernels::Variant& variant : kernels::variants_on<kernels::NoLauncher>())
    list.push_back(gpu_variant(variant));
  list.insert(
      list.end(),
      {cpu_variant(
           "cpu-sequential", Code::portable, Cores::one,
           kernels::tr("Plain portable AES on one CPU thread, with the same byte loops as the "
                       "baseline. It uses none of the processor's AES instructions.")),
       cpu_variant(
           "cpu-threads", Code::portable, Cores::all,
           kernels::tr(
               "The same portable AES on every core, in tasks of 4,096 to 16,384 blocks. It "
               "shows what threads alone are worth.")),
       cpu_variant(
           "openssl-1", Code::openssl, Cores::one,
           kernels::tr(
               "OpenSSL on one thread, with the processor's AES and carry-less instructions. "
               "This is what most encryption tools run on.")),
       cpu_variant(
           "openssl-all", Code::openssl, Cores::all,
           kernels::tr("OpenSSL on every core. It is the figure that a GPU has to beat, and what "
                       "Warpseal uses when there is none."))});
  return list;
}

}  // namespace

const std::vector<ModeInfo>& modes() {
  static const std::vector<ModeInfo> list = [] {
    std::vector<ModeInfo> all;
    // `tuned` has every mode.
    const kernels::Variant tuned = kernels::tuned_variant<kernels::NoLauncher>();
    for (const kernels::ModeKernels& kernels : tuned.paths.front().modes)
      all.push_back(kernels.mode);
    return all;
  }();
  return list;
}

const ModeInfo* find_mode(std::string_view name) {
  const auto found = std::ranges::find(modes(), name, &ModeInfo::name);
  return found == modes().end() ? nullptr : &*found;
}

const std::vector<VariantInfo>& catalog() {
  static const std::vector<VariantInfo> variants = list_variants();
  return variants;
}

const VariantInfo* find_variant(std::string_view name) {
  for (const VariantInfo& variant : catalog()) {
    if (variant.id == name || std::ranges::count(variant.paths, name) > 0) return &variant;
  }
  return nullptr;
}

bool names_file_kernel(std::string_view name) {
  return std::ranges::any_of(catalog(), [&](const VariantInfo& variant) {
    return variant.on_gpu && variant.handles_files &&
           std::ranges::any_of(variant.paths,
                               [&](const auto& path) { return path.starts_with(name); });
  });
}

std::optional<Message> message_note(const Trial& trial) {
  const ModeInfo* mode = find_mode(trial.mode);
  if (mode == nullptr || mode->message_bytes == 0) return {};
  if (trial.is_one_message) return Message(msg::ran_as_one_message, upper_case(trial.mode));
  return Message(msg::ran_as_messages, upper_case(trial.mode),
                 format_binary_size(mode->message_bytes));
}

bool is_from_earlier_kernel(const Result& result) {
  const VariantInfo* variant = find_variant(result.trial.variant);
  return variant != nullptr && result.revision < variant->revision;
}

Limit limit_of(const Result& result, const Ceilings& ceilings) {
  const Trial& trial = result.trial;
  if (trial.scope == Scope::file) return {msg::limit_of_drive, ceilings.drive};
  if (trial.scope == Scope::transfer) return {msg::limit_of_link, ceilings.link_both_ways};
  if (!result.on_gpu) return {msg::limit_of_memory, ceilings.host_copy};
  const bool is_tuned = trial.variant.starts_with("tuned");
  const ModeInfo* mode = find_mode(trial.mode);
  if (mode == nullptr || (!is_tuned && trial.variant != "ttable-shared"))
    return {msg::limit_of_card_memory, ceilings.card_copy};
  const unsigned rounds = trial.key_bits / 32 + 6;
  // On a plain counter, tuned does the first two rounds of 32 blocks in 87 look-ups.
  const double lookups =
      is_tuned && mode->is_counter ? 16.0 * (rounds - 2) + 87.0 / 32 : 16.0 * rounds;
  return {msg::limit_of_lookups, ceilings.lookups / (lookups * mode->passes) * 16};
}

}  // namespace warpseal::bench
