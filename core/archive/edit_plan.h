#pragma once

#include "core/archive/edited_tree.h"

namespace warpseal {

/// An `EditPlan` lists the steps that write an edited archive, folder by folder in sorted order.
struct EditPlan {
  struct Step {
    /// This is null for a run of members that are copied from the old archive byte for byte.
    const EditedTree::Node* node = nullptr;
    /// These are the bytes of that run, or else of the old member that the node is made from.
    File::Extent old_range{0, 0};
    uint64_t count = 1;
    std::string path{};
    std::string first_name{};  // If given, the member is a hard link to this one.
  };

  /// Throws if the result would be past an archive's limits. `tree` must outlive the plan.
  explicit EditPlan(const EditedTree& tree);

  std::vector<Step> steps;
  std::vector<File::Extent> dropped;  // The parts of the old archive that no step reads.
  uint64_t kept_bytes = 0;
  TreeSize added;
  FileTime time = FileTime::now();  // For new folders.
};

}  // namespace warpseal
