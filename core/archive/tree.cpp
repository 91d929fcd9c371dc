#include "core/archive/tree.h"

#include <algorithm>
#include <array>

#include "core/archive/messages.h"

namespace warpseal {
namespace {

constexpr const char* kCacheTagName = "CACHEDIR.TAG";

/// The signature is from the Cache Directory Tagging Specification.
bool has_cache_tag(const File& folder) {
  constexpr std::string_view kSignature = "Signature: 8a477f597d28d172789f06886806bc55";
  std::array<uint8_t, kSignature.size()> start{};
  try {
    const Location tag(folder, kCacheTagName);
    return tag.status().is_regular() && tag.open().read_at(0, start) > 0 &&
           text_of(start) == kSignature;
  } catch (const Error&) {
    return false;  // When in doubt, a folder is stored.
  }
}

bool is_unreadable(const TreeEntry& entry) {
  try {
    if (entry.status.is_regular()) entry.location().check_readable();
    if (entry.status.is_folder()) (void)Location(entry.location().open(), ".").status();
    return false;
  } catch (const Error& error) {
    return error.is(std::errc::permission_denied) || error.is(std::errc::operation_not_permitted) ||
           error.is(std::errc::device_or_resource_busy);
  }
}

uint64_t hole_bytes_of(const TreeEntry& entry) {
  try {
    if (!may_have_holes(entry.status)) return 0;
    const uint64_t size = entry.status.size;
    return size - Member{.path = {},
                         .size = size,
                         .extents = data_extents_of(entry.location().open(), size)}
                      .data_bytes();
  } catch (const Error&) {
    return 0;  // Reading it will give the reason.
  }
}

}  // namespace

bool may_have_holes(const FileStatus& status) {
  return status.is_regular() && status.size > 64 * kKiB && status.allocated_bytes < status.size;
}

std::optional<Extents> data_extents_of(const File& file, uint64_t size) {
  constexpr size_t kMaxExtents = 250'000;
  Extents extents = file.data_extents(size, kMaxExtents);
  if (extents.size() == 1 && extents.front().bytes == size) return {};
  return extents;
}

Location TreeEntry::location() const {
  const Location own = parent ? Location(*parent, name) : Location(name);
  return is_followed_link ? own.followed() : own;
}

MemberKind TreeEntry::kind() const {
  if (status.is_regular()) return MemberKind::file;
  if (status.is_folder()) return MemberKind::folder;
  if (status.kind == FileKind::symlink) return MemberKind::symlink;
  return status.kind == FileKind::pipe ? MemberKind::pipe : MemberKind::unsupported;
}

bool has_vanished(const Error& error) {
  return error.is(std::errc::no_such_file_or_directory);
}

const TreeEntry* TreeWalk::next() {
  if (entry_ && entry_->status.is_folder())
    run_unless_vanished(*entry_, [this] { enter_folder(); });
  while ((entry_ = next_name())) {
    throw_if_stopped(stop_);
    if (run_unless_vanished(*entry_, [this] { examine(*entry_); }) && !leaves_out(*entry_))
      return &*entry_;
  }
  return nullptr;
}

std::filesystem::path TreeWalk::whole_path() const {
  const std::string& path = entry_.value().path;
  if (!entry_->parent) return root().path;
  return root().path / path.substr(root().name.empty() ? 0 : root().name.size() + 1);
}

void TreeWalk::enter_folder() {
  auto folder = std::make_shared<const File>(entry_->location().open());
  std::vector<std::string> names = names_in(*folder);
  std::ranges::sort(names, std::greater());
  const bool is_cache = root().options.excludes_caches &&
                        std::ranges::count(names, kCacheTagName) > 0 && has_cache_tag(*folder);
  levels_.push_back({std::move(*entry_), std::move(folder), std::move(names), is_cache});
}

void TreeWalk::examine(TreeEntry& entry) const {
  entry.status = entry.location().status();
  if (entry.status.kind != FileKind::symlink || !root().options.follows_links) return;
  try {
    const FileStatus target = entry.location().followed().status();
    const auto is_target = [&](const Level& level) { return level.entry.status.id == target.id; };
    if (std::ranges::any_of(levels_, is_target)) return;
    entry.status = target;
    entry.is_followed_link = true;
  } catch (const Error& error) {
    const bool leads_nowhere = has_vanished(error) || error.is(std::errc::not_a_directory) ||
                               error.is(std::errc::too_many_symbolic_link_levels);
    if (!leads_nowhere) throw;
  }
}

bool TreeWalk::is_excluded(const TreeEntry& entry) {
  if (!levels_.empty() && levels_.back().is_cache && entry.name != kCacheTagName) return true;
  const Exclusions& excluded = root().options.excluded;
  const size_t input_depth = root().holds_inputs ? 1 : 0;
  if (excluded.empty() || levels_.size() < input_depth) return false;
  if (levels_.size() == input_depth) {
    input_.emplace(whole_path());
    input_path_bytes_ = entry.path.empty() ? 0 : entry.path.size() + 1;
    return excluded.match(*input_, "");
  }
  return excluded.match(*input_, std::string_view(entry.path).substr(input_path_bytes_)) ||
         is_excluded_where_it_lies(entry);
}

/// Patterns also apply to a followed link's real path, so that a link cannot get round them.
bool TreeWalk::is_excluded_where_it_lies(const TreeEntry& entry) const {
  const auto is_link = [](const Level& level) { return level.entry.is_followed_link; };
  if (!entry.is_followed_link && std::ranges::none_of(levels_, is_link)) return false;
  const Exclusions::Input real(real_input_path(whole_path()));
  const Exclusions& excluded = root().options.excluded;
  return excluded.match(real, "") || excluded.match_folder_above(real);
}

bool TreeWalk::leaves_out(const TreeEntry& entry) {
  const bool is_wanted = !is_excluded(entry);
  if (is_wanted && !(root().options.skips_unreadable && is_unreadable(entry))) return false;

  left_out_.push_back(
      {.shown = entry.location().shown(), .path = entry.path, .is_unreadable = is_wanted});
  return true;
}

bool TreeWalk::run_unless_vanished(const TreeEntry& entry, const std::function<void()>& look) {
  try {
    look();
    return true;
  } catch (const Error& error) {
    if (!has_vanished(error) || (!entry.parent && roots_.size() == 1)) throw;
    vanished_.insert(entry.location().shown());
    return false;
  }
}

std::optional<TreeEntry> TreeWalk::next_name() {
  entry_.reset();  // On Windows, an open folder may outlast its removal.
  while (!levels_.empty() && levels_.back().names_left.empty()) {
    const TreeEntry left = std::move(levels_.back().entry);
    levels_.pop_back();
    if (on_leaving_folder) on_leaving_folder(left);
  }
  if (levels_.empty()) {
    if (roots_begun_ == roots_.size()) return {};
    ++roots_begun_;
    return TreeEntry{nullptr, root().path.string(), root().name};
  }
  Level& level = levels_.back();
  TreeEntry entry{level.folder, std::move(level.names_left.back())};
  level.names_left.pop_back();
  entry.path = level.entry.path.empty() ? entry.name : level.entry.path + '/' + entry.name;
  return entry;
}

TreeSize measure_tree(const std::vector<Root>& roots, const std::stop_token& stop,
                      const std::function<void(const TreeEntry&)>& inspect) {
  TreeSize size;
  TreeWalk walk(roots, stop);
  while (const TreeEntry* entry = walk.next()) {
    if (inspect) inspect(*entry);
    ++size.members;
    if (!entry->status.is_regular()) continue;
    size.file_bytes += entry->status.size;
    const uint64_t hole_bytes = hole_bytes_of(*entry);
    size.hole_bytes += hole_bytes;
    size.distinct_bytes +=
        (entry->status.size - hole_bytes) / std::max<uint64_t>(entry->status.links, 1);
  }
  return size;
}

const File& FolderCursor::folder_at(std::string_view path) {
  const std::vector<std::string_view> parts = path_parts(path);
  size_t kept = 0;
  while (kept < std::min(chain_.size(), parts.size()) && chain_[kept].first == parts[kept]) ++kept;
  chain_.resize(kept);
  const auto deepest = [&]() -> const File& {
    return chain_.empty() ? top_ : chain_.back().second;
  };
  while (chain_.size() < parts.size()) {
    std::string name(parts[chain_.size()]);
    try {
      const Location location(deepest(), name);
      File entered = (follows_links ? location.followed() : location).enter();
      chain_.emplace_back(std::move(name), std::move(entered));
    } catch (const Error& error) {
      if (!error.is(std::errc::not_a_directory) &&
          !error.is(std::errc::too_many_symbolic_link_levels))
        throw;
      throw Error(msg::member_behind_link, path);
    }
  }
  return deepest();
}

Location FolderCursor::location_of(std::string_view path) {
  return {folder_at(parent_of(path)), std::string(last_part(path))};
}

}  // namespace warpseal
