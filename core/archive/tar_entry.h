#pragma once

// Between members and libarchive's entries.

#include <clocale>

#include "core/archive/member.h"

struct archive_entry;

namespace warpseal {

void fill_tar_entry(archive_entry* entry, const Member& member);

/// Throws if the member's path or hard link could lead out of the destination.
Member member_from_tar_entry(archive_entry* entry);

/// libarchive converts names to and from the thread's locale. In "C" it leaves their bytes alone.
class PlainLocale {
 public:
  PlainLocale();
  PlainLocale(const PlainLocale&) = delete;
  PlainLocale& operator=(const PlainLocale&) = delete;
  ~PlainLocale();

 private:
  locale_t previous_;
};

}  // namespace warpseal
