#include "core/files/names.h"

#include <regex>

#include "core/base/crypto.h"
#include "core/base/text.h"
#include "core/platform/folder.h"

namespace warpseal {
namespace {

constexpr const char* kExtension = ".wseal";

std::filesystem::path path_in_folder(const std::filesystem::path& name,
                                     const std::filesystem::path& input,
                                     const std::filesystem::path& folder) {
  const std::filesystem::path path = (folder.empty() ? input.parent_path() : folder) / name;
  return is_standard_stream(path) ? "." / path : path;
}

/// If `sealed` is a link, its companions lie beside the target.
std::filesystem::path beside_itself(const std::filesystem::path& sealed, const char* suffix) {
  return (is_link(sealed) ? real_input_path(sealed) : sealed).string() + suffix;
}

/// A second download of "a.pdf.wseal" is called "a.pdf (1).wseal" or "a.pdf.wseal (1)". Either
/// becomes "a (1).pdf.wseal", so that what comes out of it keeps its extension.
std::string with_copy_number_first(const std::string& name) {
  // These are never destroyed, since Python's daemon threads may outlive the statics.
  static const auto& before_ending = *new std::regex(
      R"((.)((?:\.tar)?\.\d?[a-z]\w{0,10})( ?\(\d\d?\))(\.wseal)$)", std::regex::icase);
  static const auto& after_ending = *new std::regex(R"((\.wseal)( ?\(\d+\))$)", std::regex::icase);
  return std::regex_replace(std::regex_replace(name, after_ending, "$2$1"), before_ending,
                            "$1$3$2$4");
}

bool is_real_name(const std::filesystem::path& name) {
  return !name.empty() && name != "." && name != "..";
}

}  // namespace

std::filesystem::path encrypted_name(const std::filesystem::path& input,
                                     const std::filesystem::path& folder) {
  if (is_standard_stream(input)) return input;
  const std::filesystem::path named = with_own_name(input);
  return path_in_folder(named.filename().concat(kExtension), named, folder);
}

std::filesystem::path hidden_name(const std::filesystem::path& input,
                                  const std::filesystem::path& folder) {
  std::array<uint8_t, 6> random{};
  fill_random(random);
  return path_in_folder(to_hex(random) + kExtension, with_own_name(input), folder);
}

std::filesystem::path bundle_name(const std::filesystem::path& first,
                                  const std::filesystem::path& folder) {
  return path_in_folder(std::string("bundle") + kExtension, with_own_name(first), folder);
}

std::filesystem::path decrypted_name(const std::filesystem::path& input,
                                     const std::filesystem::path& folder) {
  if (is_standard_stream(input)) return input;
  const bool is_page = folded(input.extension().string()) == ".html";
  const std::filesystem::path name =
      with_copy_number_first((is_page ? input.stem() : input.filename()).string());
  const bool drops_extension = has_sealed_extension(name) && is_real_name(name.stem());
  return path_in_folder(drops_extension ? name.stem() : input.filename().concat(".decrypted"),
                        input, folder);
}

std::filesystem::path numbered_name(
    const std::filesystem::path& taken,
    const std::function<bool(const std::filesystem::path&)>& is_reserved) {
  std::filesystem::path stem = taken.stem();
  std::string extensions = taken.extension().string();
  if (has_sealed_extension(taken) || stem.extension() == ".tar") {
    extensions.insert(0, stem.extension().string());
    stem = stem.stem();
  }
  for (unsigned number = 2;; ++number) {
    std::filesystem::path candidate = taken.parent_path() / stem;
    candidate.concat(" (").concat(std::to_string(number)).concat(")").concat(extensions);
    if (!name_is_taken(candidate) && !(is_reserved && is_reserved(candidate))) return candidate;
  }
}

std::filesystem::path header_backup_path(const std::filesystem::path& sealed) {
  return beside_itself(sealed, kHeaderBackupSuffix);
}

std::filesystem::path parity_path(const std::filesystem::path& sealed) {
  return beside_itself(sealed, kParitySuffix);
}

std::filesystem::path with_suffix(std::filesystem::path name, std::string_view suffix) {
  return name.concat(suffix);
}

std::filesystem::path hidden_companion(const std::filesystem::path& name,
                                       std::string_view extension) {
  const Sha256::Digest digest = Sha256::of(bytes_of(name.filename().string()));
  return name.parent_path() / (".warpseal-" + to_hex(ByteView(digest).first(8))).append(extension);
}

bool has_sealed_extension(const std::filesystem::path& path) {
  return folded(path.extension().string()) == kExtension;
}

std::filesystem::path with_own_name(const std::filesystem::path& path) {
  std::filesystem::path named = path;
  while (named.has_parent_path() && named.has_relative_path() &&
         (!named.has_filename() || named.filename() == ".")) {
    named = named.parent_path();
  }
  return is_real_name(named.filename()) ? named : real_input_path(named);
}

std::filesystem::path partial_name(std::filesystem::path sealed) {
  if (has_sealed_extension(sealed)) sealed.replace_extension();
  return with_suffix(sealed, ".partial.wseal");
}

}  // namespace warpseal
