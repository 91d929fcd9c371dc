#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/outcome.h"
#include "core/base/text.h"
#include "core/jobs/batch.h"
#include "core/platform/machine.h"

namespace warpseal::cli {

namespace {

std::string explained(const Error& reason) {
  std::string text = reason.cause().text() + '.';
  if (reason.hint()) text += ' ' + reason.hint()->text();
  if (reason.remedy() != Remedy::none) text += ' ' + remedy_text(reason);
  return text;
}

}  // namespace

int run_devices(const Arguments& arguments, const std::stop_token& stop) {
  using Json = nlohmann::ordered_json;
  const DeviceList list = list_devices();
  Json devices = Json::array();
  std::vector<std::string> lines;
  for (const DeviceInfo& device : list.devices) {
    const GpuStatus status = GpuService({.device = device.index}).await(stop);
    devices.push_back({{"index", device.index},
                       {"name", device.name},
                       {"architecture", device.architecture},
                       {"multiprocessors", device.multiprocessors},
                       {"memory_bytes", device.memory_bytes},
                       {"driver", device.driver},
                       {"usable", !status.reason},
                       {"kernel", status.reason ? Json() : Json(status.kernel)},
                       {"reason", status.reason ? Json(status.reason->cause().text()) : Json()},
                       {"error_code", status.reason ? Json(status.reason->code()) : Json()}});
    lines.push_back("GPU " + std::to_string(device.index) + ": " + device.name + ", sm_" +
                    std::to_string(device.architecture) + ", " +
                    std::to_string(device.multiprocessors) + " multiprocessors, " +
                    format_binary_size(device.memory_bytes) + ", driver for CUDA " + device.driver);
    lines.push_back(status.reason ? "  Cannot be used: " + explained(*status.reason)
                                  : "  Ready, with kernel " + status.kernel + ".");
  }
  if (list.why_none) {
    lines.push_back("No GPU can be used: " + explained(*list.why_none));
  }
  lines.push_back("CPU: " + processor_name() + ", " + std::to_string(usable_cores()) + " cores, " +
                  openssl_version());

  if (arguments.json) {
    print_json(Channel::out,
               {{"devices", devices},
                {"reason", list.why_none ? Json(list.why_none->cause().text()) : Json()},
                {"error_code", list.why_none ? Json(list.why_none->code()) : Json()}});
  } else {
    for (const std::string& line : lines) print_line(Channel::out, line);
  }
  return kSuccess;
}

}  // namespace warpseal::cli
