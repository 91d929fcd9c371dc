#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/bench/bench.h"

namespace warpseal::cli {
namespace {

constexpr std::array<const char*, 3> kOutcomeNames{"passed", "failed", "skipped"};

void print_check(const CheckResult& check) {
  std::string text;
  for (const CheckResult::Count& count : check.counts) {
    text +=
        fmt::format("{}{} {}/{}", text.empty() ? "" : ", ", count.kind, count.right, count.asked);
    if (count.skipped > 0) text += fmt::format(" and {} skipped", count.skipped);
  }
  if (!check.detail.empty()) text += (text.empty() ? "" : "; ") + check.detail;
  const char* outcome = check.outcome == CheckResult::Outcome::failed
                            ? "FAILED"
                            : kOutcomeNames.at(static_cast<size_t>(check.outcome));
  print_line(Channel::out, fmt::format("{:19}{:9}{}", check.variant, outcome, text));
}

nlohmann::ordered_json check_json(const CheckResult& check) {
  nlohmann::ordered_json counts = nlohmann::ordered_json::object();
  for (const CheckResult::Count& count : check.counts)
    counts[count.kind] = {
        {"right", count.right}, {"asked", count.asked}, {"skipped", count.skipped}};
  return {{"variant", check.variant},
          {"outcome", kOutcomeNames.at(static_cast<size_t>(check.outcome))},
          {"counts", counts},
          {"detail", check.detail},
          {"error_code", check.error_code.empty() ? nlohmann::ordered_json()
                                                  : nlohmann::ordered_json(check.error_code)}};
}

}  // namespace

int run_selftest(const Arguments& arguments, const std::stop_token& stop) {
  SelftestRequest request{arguments.gpu.device, arguments.vectors, arguments.bench.variants};
  if (arguments.quick) request = {request.device, request.vectors, request.variants, 100 * kKiB, 4};
  bool has_failure = false;
  selftest(
      request, GpuService::real_devices(),
      [&](const CheckResult& check) {
        const bool failed = check.outcome == CheckResult::Outcome::failed;
        has_failure = has_failure || failed;
        if (arguments.json) {
          print_json(Channel::out, check_json(check));
        } else if (failed || !arguments.quiet) {
          print_check(check);
        }
      },
      stop);
  return has_failure ? kFailure : kSuccess;
}

}  // namespace warpseal::cli
