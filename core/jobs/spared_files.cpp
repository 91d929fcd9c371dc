#include "core/jobs/spared_files.h"

#include <array>

#include "core/archive/member.h"
#include "core/base/error.h"
#include "core/platform/file.h"

namespace warpseal {

void SparedFiles::add(const std::filesystem::path& path, Role role) {
  const std::optional<FileStatus> status =
      is_standard_stream(path) ? std::nullopt : status_of(path);
  if (!status || !S_ISREG(status->st_mode)) return;
  roles_[{status->st_dev, status->st_ino}] = role;
  std::error_code ignored;
  if (role == Role::secret) secret_names_[canonical(path, ignored)] = path;
}

void SparedFiles::refuse_replacing(const std::filesystem::path& output) const {
  FileStatus status{};
  const auto found = lstat(output.c_str(), &status) == 0
                         ? roles_.find({status.st_dev, status.st_ino})
                         : roles_.end();
  if (found == roles_.end()) return;
  constexpr std::array kCauses{"it is the same file as an input, so it is not replaced",
                               "it is the result of an earlier item, so it is not replaced",
                               "it holds the passphrase or key, so it is not replaced"};
  throw Error(ErrorKind::output_protected, kCauses.at(static_cast<size_t>(found->second)),
              "Choose another name for the output.")
      .about(output);
}

void SparedFiles::refuse_removing(const std::filesystem::path& original) const {
  std::error_code ignored;
  const std::filesystem::path real = canonical(original, ignored);
  for (const auto& [secret, name] : secret_names_) {
    if (real.empty() || !is_within(secret.native(), real.native())) continue;
    throw Error(ErrorKind::failure,
                "removing it would remove " + name + ", which holds the passphrase or key",
                "Move that file elsewhere first.")
        .about(original);
  }
}

}  // namespace warpseal
