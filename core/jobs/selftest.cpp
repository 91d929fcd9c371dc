#include "core/jobs/selftest.h"

#include "core/engine/cpu_engine.h"
#include "core/engine/engine_check.h"
#include "core/engine/gpu_engine.h"
#include "core/engine/path_check.h"

namespace warpseal {
namespace {

using Outcome = CheckResult::Outcome;

CheckResult check_path(Device& device, const kernels::ChunkPath& path,
                       const std::stop_token& stop) {
  const std::string subject = "files: " + std::string(path.name);
  if (const std::optional<std::string> reason = why_unfit(path, device.info())) {
    return {subject, Outcome::skipped, *reason};
  }
  try {
    GpuEngine engine(device, path);
    if (!gives_known_answer(engine)) return {subject, Outcome::failed, "wrong known answer"};
    if (const std::optional<std::string> fault = find_disagreement(engine, stop)) {
      return {subject, Outcome::failed, *fault};
    }
    return {subject, Outcome::passed, "known answer; edge sizes and flipped bits against OpenSSL"};
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::gpu) throw;
    return {subject, Outcome::failed, error.cause()};
  }
}

}  // namespace

void check_file_engines(Device* device, const std::string& why_no_device,
                        const CheckListener& report, const std::stop_token& stop) {
  CpuEngine cpu;
  report({"files: openssl", gives_known_answer(cpu) ? Outcome::passed : Outcome::failed,
          "known answer"});
  if (device == nullptr) {
    report({"files: GPU kernels", Outcome::skipped, why_no_device});
    return;
  }
  for (const kernels::ChunkPath& path : device->chunk_paths())
    report(check_path(*device, path, stop));
}

}  // namespace warpseal
