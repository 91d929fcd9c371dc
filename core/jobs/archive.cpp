#include "core/jobs/archive.h"

#include "core/archive/member_access.h"
#include "core/archive/messages.h"
#include "core/files/file_source.h"

namespace warpseal {
namespace {

/// The encrypted file's mode is not authenticated, so only the owner's bits are kept.
Member lone_member(const UnlockedFile& file) {
  return {.path = file.lone_name,
          .size = file.content->random_access_size().value(),
          .mode = file.status.mode & kOwnerBits,
          .owner = file.status.owner,
          .modified = file.status.modified};
}

}  // namespace

Archive::Archive(std::shared_ptr<const UnlockedFile> file, const std::stop_token& stop)
    : file_(std::move(file)) {
  auto table = std::make_shared<MemberTable>();
  if (file_->holds_archive) {
    for_each_index_entry(
        *file_->content, [&](const IndexEntry& entry) { table->add(entry); }, stop);
  } else {
    const Member member = lone_member(*file_);
    table->add({.member = member, .bytes = sealed_size(member.size)});
  }
  members_ = std::move(table);
}

MemberId Archive::find(std::string_view path) const {
  const std::optional<MemberId> id = members().find(path);
  if (!id) throw Error(msg::no_such_member, path);
  return *id;
}

Member Archive::describe(MemberId id, const std::stop_token& stop) const {
  if (!members()[id].is_stored()) return members().entry(id).member;
  if (!file_->holds_archive) return lone_member(*file_);
  Member described;
  ProgressSink no_progress;
  read_member(
      *file_->content, members().entry(id),
      [&](const Member& member, TarReader& /*data*/) { described = member; }, no_progress, stop);
  return described;
}

Plaintext Archive::open(MemberId id, const std::stop_token& stop) const {
  // The link's own header has to confirm what the index says of it.
  const MemberId first =
      members()[id].kind == MemberKind::hard_link ? find(describe(id, stop).link_target) : id;
  if (members()[first].kind != MemberKind::file)
    throw Error(msg::member_not_a_file, members().path_of(id));
  if (std::optional<Plaintext> plain = open_plain_member(first, stop)) return std::move(*plain);
  const Member member = describe(first, stop);
  if (!file_->holds_archive) return {file_, member, 0};
  // The data comes last, after the headers and the map of any holes.
  const MemberTable::Node& node = members()[first];
  const uint64_t data_bytes = in_whole_blocks(member.data_bytes());
  if (data_bytes > node.stored_bytes) throw Error(msg::wrong_index);
  return {file_, member, node.offset + node.stored_bytes - data_bytes};
}

/// Opens a member that Warpseal wrote and that has no holes. Starting libarchive for it would take
/// longer than reading a small one does.
std::optional<Plaintext> Archive::open_plain_member(MemberId id,
                                                    const std::stop_token& stop) const {
  if (!file_->holds_archive) return {};
  const IndexEntry listed = members().entry(id);
  const TarHeaders headers = TarHeaders::read(*file_->content, listed.offset, listed.bytes, stop);
  const Member& member = headers.entry.member;
  const bool is_as_listed = headers.state == TarHeaders::State::whole &&
                            headers.entry.bytes == listed.bytes &&
                            member.kind == MemberKind::file && member.path == listed.member.path &&
                            member.size == listed.member.size;
  if (!is_as_listed || !headers.states_binary_names || headers.is_sparse) return {};
  return Plaintext(file_, member, listed.offset + headers.bytes);
}

std::unique_ptr<Source> open_addition(const std::filesystem::path& file) {
  auto source = std::make_unique<FileSource>(file);
  source->keep_cached();
  return source;
}

}  // namespace warpseal
