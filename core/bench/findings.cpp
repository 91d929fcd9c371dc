#include <fmt/format.h>

#include <functional>
#include <map>

#include "core/base/text.h"
#include "core/bench/report.h"

namespace warpseal::bench {
namespace {

bool is_same_work(const Trial& a, const Trial& b) {
  return a.mode == b.mode && a.key_bits == b.key_bits && a.direction == b.direction &&
         a.bytes == b.bytes && a.study == b.study &&
         (a.scope == Scope::file) == (b.scope == Scope::file);
}

const Result* fastest(const Report& report, const std::function<bool(const Result&)>& is_eligible) {
  const Result* best = nullptr;
  for (const Result& result : report.results) {
    if (result.is_measured() && is_eligible(result) &&
        (best == nullptr || result.gb_per_s() > best->gb_per_s()))
      best = &result;
  }
  return best;
}

/// Prefers the cipher that files use, so that one sentence does not mix ciphers.
const Result* headline(const Report& report, bool on_gpu, Scope scope) {
  const bool has_scopes =
      fastest(report, [](const Result& r) { return r.trial.study == Study::scopes; }) != nullptr;
  const Result* leader = fastest(
      report, [&](const Result& r) { return !has_scopes || r.trial.study == Study::scopes; });
  return fastest(report, [&](const Result& r) {
    return r.on_gpu == on_gpu && r.trial.scope == scope && r.trial.study == leader->trial.study &&
           r.trial.mode == leader->trial.mode && r.trial.key_bits == leader->trial.key_bits;
  });
}

std::string rate_of(const Result& result) {
  return format_rate(result.gb_per_s() * 1e9);
}

std::string file_clause(const Report& report) {
  const Result* gpu = headline(report, /*on_gpu=*/true, Scope::file);
  const Result* cpu = headline(report, /*on_gpu=*/false, Scope::file);
  const Result* best =
      gpu != nullptr && (cpu == nullptr || gpu->gb_per_s() > cpu->gb_per_s()) ? gpu : cpu;
  if (best == nullptr) return {};
  const Result* in_memory =
      headline(report, best->on_gpu, best->on_gpu ? Scope::transfer : Scope::kernel);
  const bool cipher_limits = in_memory != nullptr && best->gb_per_s() > in_memory->gb_per_s() / 2;
  if (cipher_limits) return "the cipher limits files to " + rate_of(*best);
  const double drive = report.machine.ceilings.drive;
  const bool drive_limits = drive > 0 && best->gb_per_s() > drive / 2;
  return (drive_limits ? "the drive limits files to " : "reading and writing limit files to ") +
         rate_of(*best);
}

}  // namespace

std::string Trial::cipher_name() const {
  return fmt::format("AES-{}-{}", key_bits, upper_case(mode));
}

double speedup_over(const Report& report, const Result& result, std::string_view variant) {
  const Result* rival = fastest(report, [&](const Result& other) {
    return other.trial.variant == variant && is_same_work(other.trial, result.trial) &&
           (!other.on_gpu || !result.on_gpu || other.trial.scope == result.trial.scope);
  });
  return rival != nullptr ? result.gb_per_s() / rival->gb_per_s() : 0;
}

std::optional<uint64_t> crossover_bytes(const Report& report, Scope scope, std::string_view rival) {
  std::map<uint64_t, bool, std::greater<>> is_ahead_at;
  for (const Result& gpu : report.results) {
    if (!gpu.is_measured() || gpu.trial.study != Study::sizes || gpu.trial.variant != "tuned" ||
        gpu.trial.scope != scope)
      continue;
    const Result* cpu = fastest(report, [&](const Result& other) {
      return !other.on_gpu && is_same_work(other.trial, gpu.trial) &&
             (rival.empty() || other.trial.variant == rival);
    });
    if (cpu != nullptr) is_ahead_at[gpu.trial.bytes] = gpu.gb_per_s() > cpu->gb_per_s();
  }
  std::optional<uint64_t> crossover;
  for (const auto& [bytes, is_ahead] : is_ahead_at) {
    if (!is_ahead) break;
    crossover = bytes;
  }
  return crossover;
}

std::string verdict(const Report& report) {
  const Result* gpu = headline(report, /*on_gpu=*/true, Scope::kernel);
  const Result* cpu = headline(report, /*on_gpu=*/false, Scope::kernel);
  if (gpu == nullptr && cpu == nullptr) return {};
  const Result& lead = gpu != nullptr ? *gpu : *cpu;
  std::string sentence = fmt::format("The {} runs {} at {}", lead.on_gpu ? "GPU" : "CPU",
                                     lead.trial.cipher_name(), rate_of(lead));
  if (gpu != nullptr && cpu != nullptr) {
    sentence += fmt::format(", {} times the CPU's {}",
                            format_figure(gpu->gb_per_s() / cpu->gb_per_s()), rate_of(*cpu));
  }
  if (report.machine.gpu.empty()) sentence += " with no GPU to compare";
  const Result* transfer = headline(report, /*on_gpu=*/true, Scope::transfer);
  if (transfer != nullptr) {
    sentence += (gpu != nullptr ? ", but copying to and from the card holds it to "
                                : ", the GPU with transfers at ") +
                rate_of(*transfer);
  }
  if (const std::string files = file_clause(report); !files.empty()) sentence += ", and " + files;
  return sentence + ".";
}

std::string describe(const MachineInfo& machine) {
  return fmt::format("{}, {} with {} cores", machine.gpu.empty() ? "No GPU" : machine.gpu,
                     machine.cpu, machine.cores);
}

}  // namespace warpseal::bench
