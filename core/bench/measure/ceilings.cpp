#include "core/bench/measure/ceilings.h"

#include <cstring>

#include "core/base/crypto.h"
#include "core/base/progress.h"
#include "core/bench/ciphers/thread_team.h"
#include "core/bench/measure/timing.h"
#include "core/bench/measure/workload.h"
#include "core/files/file_sink.h"
#include "core/files/temporary.h"
#include "core/platform/machine.h"

namespace warpseal::bench {
namespace {

double giga_per_second(uint64_t amount, const CeilingBudget& budget,
                       const std::function<void()>& work) {
  const auto run = [&] {
    const Stopwatch watch;
    work();
    return watch.seconds();
  };
  return static_cast<double>(amount) /
         time_until_stable(run, budget.seconds, budget.stop).median_seconds / 1e9;
}

size_t mebibytes_in(const CeilingBudget& budget) {
  return std::max<size_t>(budget.bytes / kMiB, 1);
}

}  // namespace

void measure_card(Device& device, const CeilingBudget& budget, Ceilings& ceilings) {
  const size_t bytes = std::min({mebibytes_in(budget) * kMiB, 256 * kMiB, device.free_bytes() / 4});
  const DeviceMemory host = device.allocate_pinned(2 * bytes);
  const DeviceMemory card = device.allocate(2 * bytes);
  const std::unique_ptr<DeviceStream> up = device.create_stream();
  const std::unique_ptr<DeviceStream> down = device.create_stream();
  ceilings.link_one_way = giga_per_second(bytes, budget, [&] {
    up->upload(card.get(), {host.get(), bytes});
    up->wait();
  });
  ceilings.link_both_ways = giga_per_second(bytes, budget, [&] {
    up->upload(card.get(), {host.get(), bytes});
    down->download({host.get() + bytes, bytes}, card.get() + bytes);
    up->wait();
    down->wait();
  });
  constexpr unsigned kCopies = 16;
  ceilings.card_copy = giga_per_second(kCopies * bytes, budget, [&] {
    for (unsigned i = 0; i < kCopies; ++i) up->copy_on_card(card.get() + bytes, card.get(), bytes);
    up->wait();
  });

  const auto rounds = static_cast<unsigned>(bytes / (32 * kKiB) + 1);
  const auto look_up = [&] {
    return up->time([&](const kernels::LaunchTarget& target) {
      return device.lookup_probe()(rounds, card.get(), target);
    });
  };
  ceilings.lookups =
      static_cast<double>(kernels::kProbeLookups * rounds * device.info().multiprocessors) /
      time_until_stable(look_up, budget.seconds, budget.stop).median_seconds / 1e9;
}

double measure_host_copy(const CeilingBudget& budget) {
  const size_t pieces = mebibytes_in(budget);
  const LargeBuffer from(pieces * kMiB);
  const LargeBuffer to(pieces * kMiB);
  ThreadTeam team(usable_cores());
  team.run(pieces,
           [&](size_t piece, unsigned) { std::memset(from.data() + piece * kMiB, 1, kMiB); });
  return giga_per_second(pieces * kMiB, budget, [&] {
    team.run(pieces, [&](size_t piece, unsigned) {
      std::memcpy(to.data() + piece * kMiB, from.data() + piece * kMiB, kMiB);
    });
  });
}

double measure_drive(const std::filesystem::path& folder, const CeilingBudget& budget) {
  const size_t pieces = mebibytes_in(budget);
  Bytes noise(kMiB);
  fill_random(noise);
  ThreadTeam team(std::min(usable_cores(), 16U));
  const auto run = [&] {
    const Stopwatch watch;
    FileSink file(folder / new_temporary_name(), {});
    file.expect(pieces * kMiB);
    team.run(pieces, [&](size_t piece, unsigned) {
      throw_if_stopped(budget.stop);
      file.write_at(piece * kMiB, noise, budget.stop);
    });
    file.sync();
    return watch.seconds();
  };
  return static_cast<double>(pieces * kMiB) /
         time_until_stable(run, budget.seconds, budget.stop).median_seconds / 1e9;
}

}  // namespace warpseal::bench
