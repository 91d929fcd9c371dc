#include "core/files/transaction.h"

#include "core/container/header.h"
#include "core/files/file_source.h"
#include "core/files/journal.h"
#include "core/files/messages.h"
#include "core/files/names.h"

namespace warpseal {
namespace {

std::string volume_suffix(size_t number) {
  return volume_path("", number).string();
}

FileTime visibly_later(FileTime time) {
  return {time.seconds + kCoarsestTimeSeconds, time.nanoseconds};
}

/// A mirror compares size and time, and would miss a new file with the same of both. The new time
/// must pass the old one, which may itself have been moved forward.
std::optional<FileTime> time_for_mirrors(const FileVersion& old, const FileVersion& next) {
  constexpr int64_t kMaxSecondsMovedOn = 3600;
  if (old.size != next.size || !old.modified || !next.modified) return {};
  const bool may_pass_for_old = *next.modified < visibly_later(*old.modified) &&
                                old.modified->seconds - next.modified->seconds < kMaxSecondsMovedOn;
  if (!may_pass_for_old) return {};
  return visibly_later(*old.modified);
}

/// The owner, mode, time and attributes of `file`.
FileSinkOptions options_like(const File& file) {
  const FileStatus status = file.status();
  std::set<std::string> not_portable;
  return {.mode = status.mode & kAccessBits,
          .modified = status.modified,
          .owner = status.owner,
          .attributes = file.attributes(not_portable),
          .download_mark = file.download_mark()};
}

std::filesystem::path name_behind_link(const VolumeSet& volumes) {
  return volumes.count == 0 && is_link(volumes.name) ? real_input_path(volumes.name) : volumes.name;
}

}  // namespace

Transaction::Transaction(std::filesystem::path name, Subject subject, const OverwriteGuard& guard)
    : name_(std::move(name)), subject_(subject), guard_(guard), lock_(name_) {
  if (subject_ != Subject::plain_file) recover_name(name_);
  version_ = current_version();
}

Transaction::Transaction(const VolumeSet& volumes, const OverwriteGuard& guard)
    : Transaction(name_behind_link(volumes),
                  volumes.count > 0 ? Subject::sealed_volumes : Subject::sealed_file, guard) {
  // The name's lock covers neither other computers nor hard links, so check the file's lock too.
  const std::filesystem::path first = this->volumes().volume(1);
  if (leads_to_file(first) && !Location(first).open().try_lock()) throw in_use(name_);
}

VolumeSet Transaction::volumes() const {
  return subject_ == Subject::sealed_volumes ? VolumeSet::named(name_) : VolumeSet{name_};
}

std::filesystem::path Transaction::parity_path() const {
  return with_suffix(name_, kParitySuffix);
}

std::string Transaction::suffix_of(const std::filesystem::path& part) const {
  return part.filename().string().substr(name_.filename().string().size());
}

SetVersion Transaction::current_version() const {
  const bool is_plain = subject_ == Subject::plain_file;
  std::vector<std::string> suffixes{""};
  if (!is_plain) suffixes.emplace_back(kParitySuffix);
  for (size_t number = volumes().count; number > 0; --number)
    suffixes.push_back(volume_suffix(number));
  SetVersion found;
  for (const std::string& suffix : suffixes) {
    const std::optional<FileVersion> version =
        FileVersion::of(with_suffix(name_, suffix),
                        is_plain ? FileVersion::Content::ignored : FileVersion::Content::sampled);
    if (version) found[suffix] = *version;
  }
  return found;
}

// A file that has gone meanwhile, to make room perhaps, is no obstacle to a new one.
void Transaction::check_not_changed_since(const SetVersion& planned) const {
  for (const auto& [suffix, version] : current_version()) {
    if (!planned.contains(suffix) || !planned.at(suffix).matches(version))
      throw Error(msg::changed_by_another).about(name_);
  }
}

void Transaction::check_unchanged() const {
  const SetVersion now = current_version();
  for (const auto& [suffix, version] : version_) check_part(suffix, now);
  for (const auto& [suffix, version] : now) {
    if (!version_.contains(suffix)) throw Error(msg::changed_by_another).about(name_);
  }
}

void Transaction::check_part(const std::string& suffix, const SetVersion& now) const {
  if (!now.contains(suffix)) throw Error(msg::changed_by_another).about(name_);
  const auto held = held_.find(suffix);
  if (held != held_.end()) {
    if (Location(with_suffix(name_, suffix)).status().id != held->second.file.status().id)
      throw Error(msg::changed_by_another).about(name_);
    if (held->second.is_changed) return;
  }
  if (!version_.at(suffix).matches(now.at(suffix)))
    throw Error(msg::changed_by_another).about(name_);
}

Sink& Transaction::create(FileSinkOptions options, std::optional<uint64_t> volume_bytes) {
  options_ = std::move(options);
  volume_bytes_ = volume_bytes.value_or(0);
  if (!volume_bytes) {
    guard_.check_name(name_, options_.replace, OverwriteGuard::Shape::file);
    return file_.emplace(name_, options_);
  }
  if (!keeps_content_) guard_.check_volumes(name_, volume_bytes_, 0, options_.replace);
  return volumes_.emplace(staged_path(staging_.emplace(folder_of(name_)), ""), name_, volume_bytes_,
                          options_);
}

Sink& Transaction::recreate_volumes(uint64_t volume_bytes) {
  keeps_content_ = true;
  return create(like_the_file(), volume_bytes);
}

Sink& Transaction::create_successor(std::optional<uint64_t> volume_bytes,
                                    std::optional<FileTime> modified) {
  FileSinkOptions options = like_the_file();
  options.replace = true;
  options.modified = modified;
  return create(std::move(options), volume_bytes);
}

std::unique_ptr<Source> Transaction::read_back(const std::stop_token& stop) {
  if (file_) {
    auto whole = std::make_unique<FileSource>(file_->reopen_from_drive());
    whole->is_sealed = true;
    return whole;
  }
  volumes_.value().commit(0, stop);
  auto written =
      std::make_unique<JoinedSource>(volumes_->staged().whole(), JoinedSource::Faults::thrown);
  written->bypass_cache();
  return written;
}

std::optional<ParityLabel> Transaction::replaced_parity() const {
  const bool replaces_a_file = version_.size() > version_.count(kParitySuffix);
  if (!replaces_a_file || !version_.contains(kParitySuffix)) return {};
  try {
    guard_.check_name(parity_path(), /*replace=*/true, OverwriteGuard::Shape::file);
    JoinedSource parity = JoinedSource::tolerating_bad_sectors(parity_path());
    ParityLabel label = ParityLabel::read(parity, {});
    // A new file in one piece leaves old volumes of its name alone, and so their parity too.
    if (subject_ == Subject::sealed_file && label.volume_bytes > 0 &&
        name_is_taken(volume_path(name_, 1)))
      return {};
    return label;
  } catch (const Error&) {
    return {};  // It is some other file, or one that the batch needs.
  }
}

Sink& Transaction::create_parity(bool replace) {
  replaces_parity_ = replace;
  if (!keeps_content_) guard_.check_name(parity_path(), replace, OverwriteGuard::Shape::file);
  const FileSinkOptions model = file_ || volumes_ ? options_ : like_the_file();
  return parity_.emplace(parity_path(),
                         FileSinkOptions{.mode = (model.mode & 0666) | kOwnerReadWrite,
                                         .owner = model.owner,
                                         .attributes = model.attributes});
}

void Transaction::check_names() const {
  if (file_) guard_.check_name(name_, options_.replace, OverwriteGuard::Shape::file);
  if (volumes_ && !keeps_content_) guard_.check_volumes(name_, volume_bytes_, 0, options_.replace);
  if (parity_ && !keeps_content_)
    guard_.check_name(parity_path(), replaces_parity_, OverwriteGuard::Shape::file);
  const bool has_new_content = file_ || (volumes_ && !keeps_content_);
  if (has_new_content) {
    check_not_changed_since(version_);
  } else {
    check_unchanged();
  }
}

/// What has to be moved aside for a new file or new volumes.
std::vector<std::string> Transaction::suffixes_to_move_aside() const {
  std::vector<std::string> suffixes;
  if (name_is_taken(parity_path()) && (parity_ || replaced_parity()))
    suffixes.emplace_back(kParitySuffix);
  const VolumeSet old = volumes();
  std::vector<std::string> content;
  for (size_t number = 1; number <= old.count; ++number) {
    if (name_is_taken(old.volume(number))) content.push_back(volume_suffix(number));
  }
  const bool replaces_one_piece = volumes_ && !keeps_content_ && is_replaced_by_volumes(name_);
  if (replaces_one_piece) content.emplace_back();
  for (const std::string& first : {std::string(), volume_suffix(1)}) {
    const bool is_replaced =
        std::ranges::count(content, first) > 0 || (first.empty() && file_ && name_is_taken(name_));
    if (is_replaced && is_header_backup(with_suffix(name_, first + kHeaderBackupSuffix)))
      suffixes.push_back(first + kHeaderBackupSuffix);
  }
  suffixes.insert(suffixes.end(), content.begin(), content.end());
  return suffixes;
}

/// Gives the new files their times and syncs them. Returns their versions.
SetVersion Transaction::finish_created(const std::stop_token& stop) {
  SetVersion created;
  const auto note = [&](const std::string& suffix, const File& file) {
    FileVersion& version = created[suffix] = FileVersion::of(file);
    auto time =
        version_.contains(suffix) ? time_for_mirrors(version_.at(suffix), version) : std::nullopt;
    // With the same keys the mirror's copy will do, unless it must match other volumes or parity.
    if (time && file_ && !parity_ && has_same_keys())
      time = std::max(version.modified, version_.at(suffix).modified);
    if (time && file.set_modified(*time)) file.sync();
    version.modified.reset();  // A cloud drive may settle on a time only later.
  };
  for (const auto& [suffix, sink] : {std::pair("", &file_), std::pair(kParitySuffix, &parity_)}) {
    if (!*sink) continue;
    (*sink)->finish();
    note(suffix, (*sink)->file());
  }
  if (!volumes_) return created;
  volumes_->commit(0, stop);
  for (size_t number = 1; number <= volumes_->staged().count; ++number)
    note(volume_suffix(number), Location(volumes_->staged().volume(number)).open());
  return created;
}

void Transaction::commit(const std::stop_token& stop) {
  SetVersion next = finish_created(stop);
  throw_if_stopped(stop);
  check_names();
  const bool has_content = file_ || volumes_;
  Renaming renaming{name_, has_content ? suffixes_to_move_aside() : std::vector<std::string>()};
  if (!has_content) {
    parity_.value().take_name(parity_path(), replaces_parity_);
  } else if (file_ && !parity_ && renaming.leaving.empty()) {
    file_->take_name(name_, options_.replace);
  } else {
    if (file_) {
      file_->take_name(staged_path(staging_.emplace(folder_of(name_)), ""), /*replace=*/false);
      renaming.arriving.emplace_back();
    }
    for (size_t number = volumes_ ? volumes_->staged().count : 0; number > 0; --number)
      renaming.arriving.push_back(volume_suffix(number));
    if (parity_) {
      parity_->take_name(staged_path(*staging_, kParitySuffix), /*replace=*/false);
      renaming.arriving.emplace_back(kParitySuffix);
    }
    held_.clear();
    rename_together(*staging_, renaming);
  }
  for (const std::string& suffix : renaming.leaving) version_.erase(suffix);
  next.merge(version_);
  version_ = std::move(next);
  file_.reset();
  parity_.reset();
  volumes_.reset();
  staging_.reset();
}

std::filesystem::path Transaction::commit_as(const std::filesystem::path& other) {
  const auto is_taken = [](const std::filesystem::path& name) {
    return name_is_taken(name) || name_is_taken(volume_path(name, 1));
  };
  std::filesystem::path name = is_taken(other) ? numbered_name(other, is_taken) : other;
  if (file_) {
    file_->finish();
    file_->take_name(name, /*replace=*/false);
    return name;
  }
  volumes_.value().commit(0, {});
  Renaming renaming{name};
  for (size_t number = volumes_->staged().count; number > 0; --number)
    renaming.arriving.push_back(volume_suffix(number));
  rename_together(staging_.value(), renaming);
  return volume_path(name, 1);
}

File Transaction::create_growing() {
  guard_.check_name(name_, /*replace=*/false, OverwriteGuard::Shape::file);
  growing_ = Location(name_).create_file();
  growing_.try_lock();
  sync_folder(folder_of(name_));
  return growing_.duplicate();
}

void Transaction::remove_growing() {
  if (own_status_of(name_).value_or(FileStatus()).id == growing_.status().id)
    Location(name_).remove_file();
}

bool Transaction::has_written_a_chunk() {
  const uint64_t bytes =
      growing_.is_open() ? growing_.status().size : read_back({})->random_access_size().value_or(0);
  return bytes > kSealedChunkBytes;
}

void Transaction::commit_unpacked(StagingFolder& staging, const std::string& member, bool replace) {
  guard_.check_name(name_, replace, OverwriteGuard::Shape::tree);
  check_not_changed_since(version_);
  staging.publish(member, name_, replace);
}

void Transaction::commit_member(const Location& staged, const Location& place, bool replace) const {
  check_not_changed_since(version_);
  staged.move_to(place, replace);
}

JoinedSource Transaction::read(std::vector<Volume> parts, JoinedSource::Faults faults) const {
  return {std::move(parts), faults, [this](const std::filesystem::path& part) -> const File* {
            const auto held = held_.find(suffix_of(part));
            return held != held_.end() ? &held->second.file : nullptr;
          }};
}

const File& Transaction::hold(const std::filesystem::path& part) {
  const std::string suffix = suffix_of(part);
  if (!held_.contains(suffix)) {
    guard_.check_edit(part);
    held_[suffix] = {Location(part).open_for_update()};
  }
  return held_[suffix].file;
}

const File& Transaction::change(const std::filesystem::path& part) {
  const std::string suffix = suffix_of(part);
  if (held_.contains(suffix) && held_[suffix].is_changed) return held_[suffix].file;
  if (std::ranges::none_of(held_, [](const auto& each) { return each.second.is_changed; }))
    check_unchanged();
  if (!version_.contains(suffix)) {
    FileSinkOptions options = like_the_file();
    options.mode |= kOwnerWrite;
    FileSink(part, options).write_whole({}, {});
    version_[suffix] = {};
  }
  const File& file = hold(part);
  check_part(suffix, {{suffix, FileVersion::of(file)}});
  held_[suffix].is_changed = true;
  return file;
}

void Transaction::sync_changes() const {
  for (const auto& [suffix, held] : held_) {
    if (!held.is_changed) continue;
    held.file.sync();
    if (Location(with_suffix(name_, suffix)).status().id != held.file.status().id)
      throw Error(msg::changed_by_another).about(name_);
  }
}

FileSinkOptions Transaction::like_the_file() const {
  return options_like(Location(volumes().first_present()).open());
}

void Transaction::rewrite(const std::filesystem::path& part,
                          const std::function<void(Sink&)>& write, const std::stop_token& stop) {
  const std::filesystem::path real = real_input_path(part);
  FileSink sink(real, options_like(hold(part)));
  write(sink);
  sink.finish();
  FileVersion version = FileVersion::of(sink.file());
  version.modified.reset();
  throw_if_stopped(stop);
  check_unchanged();
  held_.erase(suffix_of(part));
  sink.take_name(real, /*replace=*/true);
  version_[suffix_of(part)] = version;
}

void Transaction::back_up_header(ByteView header) {
  const std::filesystem::path first = volumes().volume(1);
  FileSinkOptions options = options_like(hold(first));
  options.replace = true;
  options.modified.reset();
  options.before_naming = [this] { check_unchanged(); };
  FileSink(header_backup_path(first), options).write_whole(header, {});
}

void Transaction::remove_header_backup() const {
  const std::filesystem::path backup = header_backup_path(volumes().volume(1));
  if (!is_header_backup(backup)) return;
  check_unchanged();
  Location(backup).remove_file();
  sync_folder(folder_of(backup));
}

void Transaction::advance_time(const std::filesystem::path& part) {
  const std::string suffix = suffix_of(part);
  const bool is_held = held_.contains(suffix);
  const File opened = is_held ? File() : Location(part).open();
  const File& file = is_held ? held_[suffix].file : opened;
  std::optional<FileTime>& modified = version_.at(suffix).modified;
  file.set_modified(visibly_later(modified.value_or(file.status().modified)));
  file.sync();
  modified.reset();
}

bool is_header_backup(const std::filesystem::path& path) {
  try {
    if (!leads_to_file(path)) return false;
    FileSource source(path);
    return Header::read(source, {}).bytes().size() == source.random_access_size();
  } catch (const Error& error) {
    // If the drive fails, the file may still be a backup.
    if (error.kind() == ErrorKind::failure && !error.is(std::errc::permission_denied)) throw;
    return false;
  }
}

}  // namespace warpseal
