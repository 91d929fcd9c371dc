// libFuzzer's entry to the parsers of untrusted input. $WARPSEAL_FUZZ picks one.

#include <cstdlib>
#include <functional>
#include <map>
#include <utility>

#include "core/archive/unpacker.h"
#include "core/base/text.h"
#include "core/bench/report.h"
#include "core/container/header.h"
#include "core/container/recovery_key.h"
#include "core/engine/gpu_service.h"
#include "core/files/transaction.h"
#include "tests/fuzz/fuzz.h"

namespace warpseal {
namespace {

void fuzz_header(ByteView input) {
  InputSource source(input);
  const Header header = Header::read(source, {});
  const Bytes key(32);
  for (const Slot& slot : header.slots())
    insist(!slot.is_known() || !slot.unwrap(Bytes(32, 1), preamble_for(header.content())));
  insist(Header::create(header.content(), header.slots(), key, header.bytes().size())
             .is_authentic(key));
}

void fuzz_key_text(ByteView input) {
  insist(printable(text_of(input)).find('\x1b') == std::string::npos);
  const Passphrase passphrase(input);
  insist(Passphrase(passphrase.bytes()) == passphrase);
  const RecoveryKey key = RecoveryKey::parse(input);
  insist(RecoveryKey::parse(key.text()).text() == key.text());
}

void fuzz_report(ByteView input) {
  const bench::Report report = bench::parse_report(text_of(input));
  insist(verdict(report).size() + to_csv(report).size() + to_json(report).size() > 0);
}

/// The archive lands in a folder of its own, and nothing but the result may appear there.
void fuzz_extraction(ByteView input) {
  const StagingFolder ground(std::filesystem::temp_directory_path());
  const std::filesystem::path folder = "/proc/self/fd/" + std::to_string(ground.content().handle());
  try {
    TarReader reader([&] { return std::exchange(input, {}); });
    StagingFolder stage(folder);
    Unpacker unpacker(stage.content(), {});
    while (const Member* member = reader.next()) unpacker.add(*member, reader);
    unpacker.finish();
    const OverwriteGuard plan;
    Transaction(folder / "result", Transaction::Subject::plain_file, plan)
        .commit_unpacked(stage, unpacker.lone_name().value_or(""), /*replace=*/false);
  } catch (const Error&) {
    insist(is_empty(folder));
  }
  for (const auto& entry : std::filesystem::directory_iterator(folder))
    insist(entry.path().filename() == "result");
}

}  // namespace
}  // namespace warpseal

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t count) {
  using namespace warpseal;
  static const auto parser =
      std::map<std::string, void (*)(ByteView)>{
          {"header", fuzz_header},        {"key", fuzz_key_text},  {"report", fuzz_report},
          {"index", fuzz_index},          {"frames", fuzz_frames}, {"parity", fuzz_parity},
          {"extraction", fuzz_extraction}}
          .at(std::getenv("WARPSEAL_FUZZ"));
  try {
    parser({bytes, count});
  } catch (const Error&) {
    // Refusing is right; only a crash, a leak or a broken promise is a finding.
  }
  return 0;
}

// The parity code can use a card, which the fuzzers never give it.
// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it stands in for the real one.
warpseal::Device* warpseal::GpuService::lend_device() {
  return nullptr;
}

void warpseal::GpuService::report_fault(const Error& /*error*/) {}
