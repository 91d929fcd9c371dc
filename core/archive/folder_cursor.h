#pragma once

#include <vector>

#include "core/io/descriptor.h"

namespace warpseal {

/// Reaches places below one folder a step at a time and never through a link, so that no path can
/// lead out of it. The last chain of folders stays open, since members come folder by folder.
class FolderCursor {
 public:
  enum class Missing { fail, create };

  struct Place {
    int folder;  // Valid until the next call.
    std::string name;
  };

  /// Errors name places as lying below `top`'s name.
  explicit FolderCursor(const Descriptor& top) : top_(top) {}

  Place place_of(std::string_view path, Missing missing);

  /// Does not follow a link in the last place either.
  Descriptor open(std::string_view path, int flags, Missing missing);

  [[nodiscard]] std::string shown(std::string_view path) const;

 private:
  const Descriptor& top_;
  std::vector<Descriptor> chain_;  // Each is named by its last part.
};

}  // namespace warpseal
