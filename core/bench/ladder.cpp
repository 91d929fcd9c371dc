// The steps that the write-ups take, with the figures that they give for them.

#include "core/bench/catalog.h"

namespace warpseal::bench {

const std::vector<Rung>& ladder() {
  // Daniswara and Astuti's table 3 is in Gbit/s, and Meek and Pan's table 1 in MB/s. Each is
  // divided by that write-up's own first kernel.
  constexpr std::string_view kFirst = "Daniswara and Astuti";
  constexpr std::string_view kSecond = "Meek and Pan";
  static const std::vector<Rung> rungs{
      {"textbook", "",
       msg::tr("A thread takes a block, and each step is a function on bytes in memory.")},
      {"cooperative", "textbook", msg::tr("Sixteen threads share a block, in shared memory."),
       kFirst, 21.46 / 2.73},
      {"ptx", "cooperative", msg::tr("The state is four registers, and PTX works on whole words."),
       kFirst, 43.9 / 2.73},
      {"coarsened", "textbook", msg::tr("1,024 threads take four blocks each."), kSecond,
       14925.0 / 2671.6},
      {"shared-keys", "coarsened", msg::tr("The keys move to shared memory, from a cache as near."),
       kSecond, 14758.0 / 2671.6},
      {"coalesced", "shared-keys", msg::tr("A block moves as one word, and the state is private."),
       kSecond, 15388.0 / 2671.6},
      {"baseline", "textbook",
       msg::tr("The same source is inlined, so the state stays in registers.")},
      {"ttable-shared", "baseline", msg::tr("Tables turn a round into sixteen look-ups.")},
      {"tuned", "ttable-shared", msg::tr("Each bank has its own tables, so no look-up waits.")},
  };
  return rungs;
}

unsigned published_instructions(std::string_view variant, std::string_view step) {
  struct Row {
    std::string_view step;
    unsigned textbook, cooperative, ptx;
  };
  // Daniswara and Astuti's table 2.
  for (const Row& row : {Row{"SubBytes", 150, 88, 88}, Row{"ShiftRows", 210, 210, 64},
                         Row{"MixColumns", 438, 192, 88}, Row{"AddRoundKey", 180, 114, 96}}) {
    if (row.step != step) continue;
    if (variant == "textbook") return row.textbook;
    if (variant == "cooperative") return row.cooperative;
    if (variant == "ptx") return row.ptx;
  }
  return 0;
}

}  // namespace warpseal::bench
