#include "core/jobs/key_change_note.h"

#include <fmt/ranges.h>

#include "core/files/names.h"
#include "core/files/output.h"

namespace warpseal {

KeyChangeNote::KeyChangeNote(const std::filesystem::path& sealed, const std::string& change,
                             const JobContext& context)
    : path_(hidden_companion(sealed, ".passwd")), guard_(context.guard) {
  const Secret added = context.new_keys ? context.new_keys->secret() : Secret();
  change_ = fmt::format("{} {} {} {}", change, added.passphrase.has_value(), added.keys.size(),
                        fmt::join(added.recipients, " "));
}

void KeyChangeNote::write(const Header& made) const {
  create_file(path_, {.replace = true, .mode = 0644}, guard_)
      ->write_whole(bytes_of(text_for(made)), {});
}

bool KeyChangeNote::tells_of(const Header& header) const {
  if (!leads_to_file(path_)) return false;
  FileSource source(path_);
  return text_of(read_range(source, 0, kKiB, {})) == text_for(header);
}

std::string KeyChangeNote::text_for(const Header& header) const {
  Sha256 hash;
  hash.add(header.bytes());
  hash.add(bytes_of(change_));
  return "A change of keys has not finished. Give the same command again.\n" +
         to_hex(hash.finish()) + '\n';
}

}  // namespace warpseal
