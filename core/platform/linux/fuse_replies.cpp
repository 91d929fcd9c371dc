#include "core/platform/linux/fuse_replies.h"

#include "core/base/secret.h"
#include "core/platform/linux/calls.h"

namespace warpseal {
namespace {

using Node = MountedTree::Node;
using Listing = std::vector<MountedTree::Entry>;

/// The tree never changes, so the kernel may keep whatever it learns.
constexpr double kCacheSeconds = 1e9;

/// The kernel's root is inode 1, and 0 means none, so the other nodes are counted from 2.
constexpr fuse_ino_t kFirstInode = 2;

/// One request of the kernel. Each gets exactly one reply.
class FuseRequest {
 public:
  explicit FuseRequest(fuse_req_t handle)
      : handle_(handle),
        served_(*static_cast<ServedTree*>(fuse_req_userdata(handle))),
        tree_(served_.tree) {}

  void look_up(fuse_ino_t folder, const char* name) {
    const std::optional<Node> node = tree_.find(node_of(folder), name);
    fuse_entry_param absent{};
    absent.entry_timeout = kCacheSeconds;
    const fuse_entry_param entry = node ? entry_of(*node) : absent;
    fuse_reply_entry(handle_, &entry);
  }

  void get_status(fuse_ino_t inode, fuse_file_info* /*file*/) {
    const fuse_entry_param entry = entry_of(node_of(inode));
    fuse_reply_attr(handle_, &entry.attr, kCacheSeconds);
  }

  void read_link(fuse_ino_t inode) {
    fuse_reply_readlink(handle_, tree_.link_target(node_of(inode)).c_str());
  }

  /// Told that there is nothing to do, the kernel opens files by itself and keeps their cache.
  void open(fuse_ino_t /*inode*/, fuse_file_info* /*file*/) { fuse_reply_err(handle_, ENOSYS); }

  void read(fuse_ino_t inode, size_t bytes, off_t offset, fuse_file_info* /*file*/) {
    thread_local WipedBuffer buffer;
    const MutableByteView room = buffer.first(bytes);
    const size_t count = tree_.read(node_of(inode), static_cast<uint64_t>(offset), room);
    fuse_reply_buf(handle_, text_of(room).data(), count);
  }

  void open_folder(fuse_ino_t inode, fuse_file_info* file) {
    const Node folder = node_of(inode);
    auto listing = std::make_unique<Listing>(tree_.list(folder));
    listing->insert(listing->begin(), {{".", folder, FileKind::folder},
                                       {"..", tree_.parent(folder), FileKind::folder}});
    file->fh = reinterpret_cast<uint64_t>(listing.get());
    if (fuse_reply_open(handle_, file) == 0) std::ignore = listing.release();
  }

  void close_folder(fuse_ino_t /*inode*/, fuse_file_info* file) {
    delete listing_of(file);
    fuse_reply_err(handle_, 0);
  }

  template <bool WithStatus>
  void list(fuse_ino_t /*inode*/, size_t bytes, off_t offset, fuse_file_info* file) {
    const Listing& listing = *listing_of(file);
    std::vector<char> reply(bytes);
    size_t used = 0;
    for (auto next = static_cast<size_t>(offset); next < listing.size(); ++next) {
      const size_t needed = add_entry<WithStatus>(listing[next], static_cast<off_t>(next + 1),
                                                  std::span(reply).subspan(used));
      if (needed > bytes - used) break;
      used += needed;
    }
    fuse_reply_buf(handle_, reply.data(), used);
  }

  void get_attribute(fuse_ino_t inode, const char* name, size_t bytes) {
    const Attributes attributes =
        is_portable_attribute(name) ? tree_.attributes(node_of(inode)) : Attributes();
    const auto found = attributes.find(name);
    if (found == attributes.end()) {
      fuse_reply_err(handle_, ENODATA);
    } else {
      reply_with_value(text_of(found->second), bytes);
    }
  }

  void list_attributes(fuse_ino_t inode, size_t bytes) {
    std::string names;
    for (const auto& [name, value] : tree_.attributes(node_of(inode))) names += name + '\0';
    reply_with_value(names, bytes);
  }

 private:
  [[nodiscard]] Node node_of(fuse_ino_t inode) const {
    return inode == FUSE_ROOT_ID ? tree_.root() : static_cast<Node>(inode - kFirstInode);
  }

  [[nodiscard]] fuse_ino_t inode_of(Node node) const {
    return node == tree_.root() ? FUSE_ROOT_ID : node + kFirstInode;
  }

  static Listing* listing_of(const fuse_file_info* file) {
    return reinterpret_cast<Listing*>(file->fh);  // NOLINT(performance-no-int-to-ptr)
  }

  fuse_entry_param entry_of(Node node) {
    served_.is_known[node] = true;
    const FileStatus status = tree_.status(node);
    fuse_entry_param entry{};
    entry.attr_timeout = entry.entry_timeout = kCacheSeconds;
    entry.ino = entry.attr.st_ino = inode_of(node);
    entry.attr.st_mode = kFileTypes.at(static_cast<size_t>(status.kind)) | status.mode;
    entry.attr.st_nlink = status.links;
    entry.attr.st_uid = status.owner.user;
    entry.attr.st_gid = status.owner.group;
    entry.attr.st_size = static_cast<off_t>(status.size);
    entry.attr.st_blocks = static_cast<blkcnt_t>((status.allocated_bytes + 511) / 512);
    entry.attr.st_mtim = {status.modified.seconds, status.modified.nanoseconds};
    entry.attr.st_atim = entry.attr.st_ctim = entry.attr.st_mtim;
    return entry;
  }

  /// Returns the room that the entry takes. It is added only if it fits.
  template <bool WithStatus>
  size_t add_entry(const MountedTree::Entry& listed, off_t next, std::span<char> room) {
    const std::string name(listed.name);
    if constexpr (WithStatus) {
      const fuse_entry_param entry = entry_of(listed.node);
      return fuse_add_direntry_plus(handle_, room.data(), room.size(), name.c_str(), &entry, next);
    } else {
      struct stat status {};
      status.st_ino = inode_of(listed.node);
      status.st_mode = kFileTypes.at(static_cast<size_t>(listed.kind));
      return fuse_add_direntry(handle_, room.data(), room.size(), name.c_str(), &status, next);
    }
  }

  /// A program first asks with no room, to learn the size.
  void reply_with_value(std::string_view value, size_t room) {
    if (room == 0) {
      fuse_reply_xattr(handle_, value.size());
    } else if (room < value.size()) {
      fuse_reply_err(handle_, ERANGE);
    } else {
      fuse_reply_buf(handle_, value.data(), value.size());
    }
  }

  fuse_req_t handle_;
  ServedTree& served_;
  MountedTree& tree_;
};

/// Turns a method into a handler for libfuse, through which no exception may pass.
template <auto Method, class... Arguments>
void handle_request(fuse_req_t request, Arguments... arguments) {
  if (static_cast<ServedTree*>(fuse_req_userdata(request))->is_withdrawn) {
    fuse_reply_err(request, ENOTCONN);
    return;
  }
  try {
    (FuseRequest(request).*Method)(arguments...);
  } catch (...) {
    fuse_reply_err(request, EIO);
  }
}

void choose_features(void* served, fuse_conn_info* connection) {
  connection->want &= ~unsigned{FUSE_CAP_AUTO_INVAL_DATA | FUSE_CAP_READDIRPLUS_AUTO};
  // The kernel then caches links and ACLs, which `ls -l` asks for again and again.
  connection->want |= connection->capable & (FUSE_CAP_CACHE_SYMLINKS | FUSE_CAP_POSIX_ACL);
  if (!static_cast<ServedTree*>(served)->tree.has_quick_status())
    connection->want &= ~unsigned{FUSE_CAP_READDIRPLUS};
}

}  // namespace

void ServedTree::withdraw(fuse_session* session) {
  is_withdrawn = true;
  fuse_lowlevel_notify_inval_inode(session, FUSE_ROOT_ID, 0, 0);
  for (size_t node = 0; node < is_known.size(); ++node) {
    if (is_known[node]) fuse_lowlevel_notify_inval_inode(session, node + kFirstInode, 0, 0);
  }
}

const fuse_lowlevel_ops& tree_operations() {
  static const fuse_lowlevel_ops operations = [] {
    fuse_lowlevel_ops table{};
    table.init = choose_features;
    table.lookup = handle_request<&FuseRequest::look_up>;
    table.getattr = handle_request<&FuseRequest::get_status>;
    table.readlink = handle_request<&FuseRequest::read_link>;
    table.open = handle_request<&FuseRequest::open>;
    table.read = handle_request<&FuseRequest::read>;
    table.opendir = handle_request<&FuseRequest::open_folder>;
    table.releasedir = handle_request<&FuseRequest::close_folder>;
    table.readdir = handle_request<&FuseRequest::list<false>>;
    table.readdirplus = handle_request<&FuseRequest::list<true>>;
    table.getxattr = handle_request<&FuseRequest::get_attribute>;
    table.listxattr = handle_request<&FuseRequest::list_attributes>;
    return table;
  }();
  return operations;
}

}  // namespace warpseal
