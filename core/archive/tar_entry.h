// These functions convert between members and libarchive's entries.
#pragma once

#include "core/archive/member.h"

struct archive_entry;

namespace warpseal {

void fill_tar_entry(archive_entry* entry, const Member& member);

/// Converts an entry. Throws if its path or hard link could lead out of the destination.
Member member_from_tar_entry(archive_entry* entry);

}  // namespace warpseal
