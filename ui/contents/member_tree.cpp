#include "ui/contents/member_tree.h"

#include <algorithm>

#include <QDateTime>

#include "core/base/text.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace warpseal::ui {
namespace {

/// Folders come first in either order.
void sort_nodes(std::vector<MemberNode*>& nodes, int column, Qt::SortOrder order) {
  std::ranges::stable_sort(nodes, [=](const MemberNode* a, const MemberNode* b) {
    if (a->is_folder() != b->is_folder()) return a->is_folder();
    if (order == Qt::DescendingOrder) std::swap(a, b);
    if (column == MemberModel::kSize) return a->bytes < b->bytes;
    if (column == MemberModel::kModified) return a->modified < b->modified;
    return a->name().compare(b->name(), Qt::CaseInsensitive) < 0;
  });
}

}  // namespace

MemberTree::MemberTree(const MemberTable& table) : nodes(table.size()) {
  for (MemberId id = 0; id < table.size(); ++id) {
    MemberNode& folder = nodes[id];
    // Unpacking refuses what lies behind a link, and through a mount that could be any file.
    const bool is_reached = id == MemberTable::kRoot || folder.parent != nullptr;
    if (!is_reached || !folder.is_folder()) continue;
    const QString prefix = id == MemberTable::kRoot ? QString() : folder.shown_path + '/';
    for (const MemberId child : table.children(id)) {
      const MemberTable::Node& member = table[child];
      if (member.name == "..") continue;
      nodes[child] = {
          .id = child,
          .shown_path = prefix + shown(member.name),
          .name_start = prefix.size(),
          .kind = member.kind,
          .modified = member.is_stored() ? std::optional(member.modified) : std::nullopt,
          .parent = &folder};
      folder.children.push_back(&nodes[child]);
      if (!nodes[child].is_file()) continue;
      ++files;
      const uint64_t bytes = table[table.first_name_of(child)].size;
      for (MemberNode* holder = &nodes[child]; holder != nullptr; holder = holder->parent)
        holder->bytes += bytes;
    }
  }
}

MemberModel::MemberModel(QObject* parent)
    : QAbstractItemModel(parent),
      icons_{themed_icon("file"), themed_icon("folder", &Colors::accent)} {}

void MemberModel::set_tree(std::shared_ptr<MemberTree> tree,
                           std::unique_ptr<Thumbnails> thumbnails) {
  beginResetModel();
  thumbnails_ = std::move(thumbnails);
  if (thumbnails_)
    connect(thumbnails_.get(), &Thumbnails::made, this, &MemberModel::thumbnail_made);
  tree_ = std::move(tree);
  put_in_order();
  endResetModel();
}

void MemberModel::search(const QString& text) {
  beginResetModel();
  sought_ = text;
  find_matches();
  endResetModel();
}

QString MemberModel::summary() const {
  if (tree_->nodes.size() == 1) return {};
  return (tree_->files == 1 ? tr("1 file") : tr("%L1 files").arg(tree_->files)) + ", " +
         shown(format_size(tree_->root().bytes));
}

void MemberModel::sort(int column, Qt::SortOrder order) {
  Q_EMIT layoutAboutToBeChanged();
  sort_column_ = column;
  sort_order_ = order;
  put_in_order();
  for (const QModelIndex& old : persistentIndexList()) {
    const MemberNode& moved = node(old);
    changePersistentIndex(
        old, sought_.isEmpty() ? createIndex(moved.row, old.column(), &moved) : QModelIndex());
  }
  Q_EMIT layoutChanged();
}

void MemberModel::put_in_order() {
  for (MemberNode& folder : tree_->nodes) {
    sort_nodes(folder.children, sort_column_, sort_order_);
    for (int row = 0; MemberNode * child : folder.children) child->row = row++;
  }
  find_matches();
}

void MemberModel::find_matches() {
  matches_.children.clear();
  if (sought_.isEmpty()) return;
  // In the tree's order, which by name needs no second sort.
  const std::function<void(const MemberNode&)> visit = [&](const MemberNode& folder) {
    for (MemberNode* child : folder.children) {
      if (child->shown_path.contains(sought_, Qt::CaseInsensitive))
        matches_.children.push_back(child);
      visit(*child);
    }
  };
  visit(tree_->root());
  if (sort_column_ != kName) sort_nodes(matches_.children, sort_column_, sort_order_);
}

const MemberNode& MemberModel::node(const QModelIndex& index) const {
  if (index.isValid()) return *static_cast<const MemberNode*>(index.constInternalPointer());
  return sought_.isEmpty() ? tree_->root() : matches_;
}

QModelIndex MemberModel::index(int row, int column, const QModelIndex& parent) const {
  if (row < 0 || row >= rowCount(parent) || column < 0 || column >= kColumnCount) return {};
  return createIndex(row, column, node(parent).children[static_cast<size_t>(row)]);
}

QModelIndex MemberModel::parent(const QModelIndex& child) const {
  const MemberNode* folder = node(child).parent;
  if (!sought_.isEmpty() || folder == nullptr || folder->parent == nullptr) return {};
  return createIndex(folder->row, 0, folder);
}

int MemberModel::rowCount(const QModelIndex& parent) const {
  if (parent.column() > 0 || (parent.isValid() && !sought_.isEmpty())) return 0;
  return static_cast<int>(node(parent).children.size());
}

QIcon MemberModel::icon_of(const MemberNode& member) const {
  const QIcon thumbnail = thumbnails_ && member.is_picture() ? thumbnails_->of(member.id) : QIcon();
  return thumbnail.isNull() ? icons_.at(member.is_folder() ? 1 : 0) : thumbnail;
}

QVariant MemberModel::data(const QModelIndex& index, int role) const {
  const MemberNode& member = node(index);
  if (role == Qt::TextAlignmentRole) return headerData(index.column(), Qt::Horizontal, role);
  if (role == Qt::ToolTipRole) return plain_tooltip(member.shown_path);
  if (role == Qt::DecorationRole && index.column() == kName) return icon_of(member);
  if (role != Qt::DisplayRole) return {};
  if (index.column() == kName)
    return sought_.isEmpty() ? member.name().toString() : member.shown_path;
  if (index.column() == kSize) {
    if (member.is_file() || member.is_folder()) return shown(format_size(member.bytes));
    return member.kind == MemberKind::symlink ? tr("Link") : tr("Special");
  }
  constexpr int64_t kFarthestSeconds = 250'000'000'000;  // Qt's milliseconds must not overflow.
  if (!member.modified || *member.modified < -kFarthestSeconds ||
      *member.modified > kFarthestSeconds)
    return {};
  return QDateTime::fromSecsSinceEpoch(*member.modified).toString("yyyy-MM-dd HH:mm");
}

QVariant MemberModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
  if (role == Qt::TextAlignmentRole)
    return static_cast<int>(Qt::AlignVCenter | (section == kName ? Qt::AlignLeft : Qt::AlignRight));
  if (role != Qt::DisplayRole) return {};
  return QStringList{tr("Name"), tr("Size"), tr("Modified")}.value(section);
}

}  // namespace warpseal::ui
