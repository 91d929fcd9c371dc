#include "app/python/native/opened_file.h"

#include "app/python/native/messages.h"

namespace warpseal::python {
namespace {

constexpr size_t kMaxIndexes = 4;

/// A payload's salt and commitment identify it, since a changed archive always gets a fresh salt.
struct RememberedIndex {
  StreamStart payload;
  std::shared_ptr<const MemberTable> members;
};

/// Returns the indexes that were read last, most recently used first. The GIL guards the list.
std::list<RememberedIndex>& remembered_indexes() {
  static auto& recent = *new std::list<RememberedIndex>();
  return recent;
}

std::string_view name_of(MemberKind kind) {
  if (kind == MemberKind::file) return "file";
  if (kind == MemberKind::folder) return "directory";
  return kind == MemberKind::symlink ? "link" : "other";
}

}  // namespace

nb::list Members::file_names() const {
  const MemberTable& table = archive_.members();
  nb::list names;
  for (const MemberId id : table.stored()) {
    if (table[table.first_name_of(id)].kind == MemberKind::file)
      names.append(text_object(table.path_of(id)));
  }
  return names;
}

MemberId Members::find(const nb::bytes& path) const {
  return about_file(archive_.file().sealed->name(),
                    [&] { return archive_.find(text_of(view_of(path))); });
}

Members::Facts Members::facts(const nb::bytes& path) const {
  const MemberId first = archive_.members().first_name_of(find(path));
  const MemberTable::Node& member = archive_.members()[first];
  return {name_of(member.kind),
          member.size,
          member.mode,
          member.modified,
          nb::bytes(member.link_target.data(), member.link_target.size()),
          first};
}

nb::list Members::names_in(const nb::bytes& folder) const {
  nb::list names;
  for (const MemberId id : archive_.members().children(find(folder)))
    names.append(text_object(archive_.members()[id].name));
  return names;
}

// It reads only one header, so it stays on this thread.
Reader Members::open(const nb::bytes& path) const {
  const MemberId id = find(path);
  const ReleasedGil released;
  return {context_,
          about_file(archive_.file().sealed->name(), [&] { return archive_.open(id, {}); })};
}

OpenedFile::OpenedFile(const std::filesystem::path& path, const Keys& keys) {
  run(path,
      [&](const std::stop_token&) { file_ = UnlockedFile::open(path, keys.ring, context_->pass); });
}

OpenedFile::OpenedFile(nb::callable read, uint64_t size, const nb::bytes& name, const Keys& keys) {
  const auto source = std::make_shared<CallbackSource>(context_->caller, std::move(read), size,
                                                       std::string(text_of(view_of(name))));
  context_->reads_through_python = true;
  run(source->name(), [&](const std::stop_token&) {
    file_ = UnlockedFile::open(source, keys.ring, context_->pass);
  });
}

void OpenedFile::run(const std::string& name,
                     const std::function<void(const std::stop_token&)>& job) const {
  about_file(name, [&] { context_->caller.run(job, context_->stop); });
}

nb::list OpenedFile::take_notices() {
  nb::list notices;
  for (const Message& notice : context_->progress.take_notices())
    notices.append(text_object(notice.text()));
  return notices;
}

Reader OpenedFile::content() const {
  const ReleasedGil released;
  return {context_, about_file(file_->sealed->name(), [&] { return Plaintext::whole(file_, {}); })};
}

Members OpenedFile::members() const {
  std::list<RememberedIndex>& recent = remembered_indexes();
  const StreamStart& payload = file_->payload_key.start();
  if (const auto found = std::ranges::find(recent, payload, &RememberedIndex::payload);
      found != recent.end()) {
    recent.splice(recent.begin(), recent, found);
    return {context_, Archive(file_, found->members)};
  }
  std::optional<Archive> archive;
  run(file_->sealed->name(), [&](const std::stop_token& stop) { archive.emplace(file_, stop); });
  // A lone file's one member is named after the file, which may be renamed.
  if (is_archive()) recent.push_front({payload, archive.value().shared_members()});
  if (recent.size() > kMaxIndexes) recent.pop_back();
  return {context_, archive.value()};
}

Reader OpenedFile::member(const nb::bytes& path) const {
  if (!is_archive())
    throw Error(msg::not_an_archive)
        .with_advice(msg::open_without_member)
        .about(file_->sealed->name());
  return members().open(path);
}

void forget_indexes() {
  remembered_indexes().clear();
}

}  // namespace warpseal::python
