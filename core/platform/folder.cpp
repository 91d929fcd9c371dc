// The part of folder.h that is the same on every system.
#include "core/platform/folder.h"

#include <algorithm>

namespace warpseal {

std::string Location::shown() const {
  if (folder_ == nullptr || folder_->name().empty()) return name_;
  constexpr char kSeparator = std::filesystem::path::preferred_separator;
  const std::string& above = folder_->name();
  return above.ends_with('/') || above.ends_with(kSeparator) ? above + name_
                                                             : above + kSeparator + name_;
}

bool name_is_taken(const std::filesystem::path& path) {
  return own_status_of(path).has_value();
}

bool leads_to_file(const std::filesystem::path& path) {
  const std::optional<FileStatus> status = status_of(path);
  return status && status->is_regular();
}

bool leads_to_folder(const std::filesystem::path& path) {
  return status_of(path).value_or(FileStatus()).is_folder();
}

bool is_link(const std::filesystem::path& path) {
  return own_status_of(path).value_or(FileStatus()).kind == FileKind::symlink;
}

bool is_real_folder(const std::filesystem::path& path) {
  return own_status_of(path).value_or(FileStatus()).is_folder();
}

bool is_device_name(std::string_view name) {
  std::string stem(name.substr(0, name.find('.')));
  stem.resize(stem.find_last_not_of(' ') + 1);
  for (char& letter : stem) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  const auto is_among = [](std::string_view text, std::initializer_list<std::string_view> list) {
    return std::ranges::count(list, text) > 0;
  };
  if (stem.starts_with("COM") || stem.starts_with("LPT"))
    return is_among(stem.substr(3),
                    {"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"});
  return is_among(stem, {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"});
}

void exchange_names_in_steps(const std::filesystem::path& from, const std::filesystem::path& to) {
  const std::filesystem::path aside = folder_of(from) / (from.filename() == "old" ? "_" : "old");
  rename_to_free_name(to, aside);
  try {
    rename_to_free_name(from, to);
  } catch (const Error&) {
    rename_to_free_name(aside, to);
    throw;
  }
  rename_to_free_name(aside, from);
}

}  // namespace warpseal
