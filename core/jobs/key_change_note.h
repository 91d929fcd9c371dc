#pragma once

#include "core/jobs/job.h"

namespace warpseal {

/// A `KeyChangeNote` lies beside a file until its whole batch has succeeded, and says which change
/// of keys made which header. A user repeats a command that failed, and "remove slot 2" must then
/// not remove another key. The note holds no secret, so it cannot tell one new secret from another.
class KeyChangeNote {
 public:
  /// `change` describes the change, apart from the batch's new secret.
  KeyChangeNote(const std::filesystem::path& sealed, const std::string& change,
                const JobContext& context);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void write(const Header& made) const;
  [[nodiscard]] bool tells_of(const Header& header) const;

 private:
  [[nodiscard]] std::string text_for(const Header& header) const;

  std::filesystem::path path_;
  const OverwriteGuard& guard_;
  std::string change_;
};

}  // namespace warpseal
