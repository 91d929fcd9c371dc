#include "ui/contents/member_tree.h"

#include <algorithm>

#include <QDateTime>
#include <QFont>

#include "core/base/text.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

namespace warpseal::ui {
namespace {

/// Ignores case, and puts "IMG_9" before "IMG_10". QCollator does that only in some locales.
bool comes_before(QStringView first, QStringView second) {
  const auto digits_of = [](QStringView text) {
    return std::find_if_not(text.begin(), text.end(),
                            [](QChar letter) { return letter.isDigit(); }) -
           text.begin();
  };
  qsizetype same = 0;
  while (same < std::min(first.size(), second.size()) &&
         first[same].toCaseFolded() == second[same].toCaseFolded())
    ++same;
  const qsizetype first_digits = digits_of(first.mid(same));
  const qsizetype second_digits = digits_of(second.mid(same));
  const bool is_in_number =
      (same > 0 && first[same - 1].isDigit()) || (first_digits > 0 && second_digits > 0);
  if (is_in_number && first_digits != second_digits) return first_digits < second_digits;
  return first.mid(same).compare(second.mid(same), Qt::CaseInsensitive) < 0;
}

/// Folders come first in either order.
void sort_nodes(std::vector<MemberNode*>& nodes, int column, Qt::SortOrder order) {
  std::ranges::stable_sort(nodes, [=](const MemberNode* a, const MemberNode* b) {
    if (a->is_folder() != b->is_folder()) return a->is_folder();
    if (order == Qt::DescendingOrder) std::swap(a, b);
    if (column == MemberModel::kSize) return a->bytes < b->bytes;
    if (column == MemberModel::kModified) return a->modified < b->modified;
    return comes_before(a->shown_name, b->shown_name);
  });
}

}  // namespace

MemberTree::MemberTree(const MemberTable& table, const std::vector<MemberChange>& changes,
                       const std::stop_token& stop) {
  EditedTree edited(table);
  if (!changes.empty()) edited.check_is_complete();
  for (const MemberChange& change : changes) edited.apply(change, stop);
  add_children(table, edited.root(), root());
}

void MemberTree::add_children(const MemberTable& table, const EditedTree::Node& edited,
                              MemberNode& folder) {
  for (const auto& [name, child] : edited.children) {
    MemberNode& node =
        nodes.emplace_back(MemberNode{.path = folder.path.empty() ? name : folder.path + '/' + name,
                                      .shown_name = shown(name),
                                      .kind = child.kind,
                                      .is_changed = child.is_changed,
                                      .parent = &folder});
    if (const EditedTree::Addition* added = child.addition.get()) {
      node.added_file = added->below.empty() ? added->root->path
                                             : added->root->path / path_from_bytes(added->below);
      node.bytes = node.is_file() ? added->status.size : 0;
      node.modified = added->status.modified.seconds;
    } else if (child.member) {
      node.id = child.member;
      node.bytes = table[table.first_name_of(*child.member)].size;
      if (table[*child.member].is_stored()) node.modified = table[*child.member].modified;
    }
    if (node.is_file()) ++files;
    add_children(table, child, node);
    folder.children.push_back(&node);
    folder.bytes += node.bytes;
  }
}

MemberModel::MemberModel(QObject* parent)
    : QAbstractItemModel(parent),
      icons_{themed_icon("file"), themed_icon("folder", &Colors::accent)} {}

void MemberModel::set_tree(std::shared_ptr<MemberTree> tree,
                           std::shared_ptr<Thumbnails> thumbnails) {
  beginResetModel();
  thumbnails_ = std::move(thumbnails);
  if (thumbnails_)
    connect(thumbnails_.get(), &Thumbnails::made, this, &MemberModel::thumbnail_made,
            Qt::UniqueConnection);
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
  return (tree_->files == 1 ? tr("1 file") : tr("%L1 files").arg(tree_->files)) +
         QObject::tr(", ") + shown_figure(format_size(tree_->root().bytes));
}

std::string MemberModel::lone_folder() const {
  const std::vector<MemberNode*>& top = tree_->root().children;
  return top.size() == 1 && top.front()->is_folder() ? top.front()->path : "";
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
  const std::function<void(const MemberNode&, const QString&)> visit = [&](const MemberNode& folder,
                                                                           const QString& prefix) {
    for (MemberNode* child : folder.children) {
      const QString path = prefix + child->shown_name;
      if (path.contains(sought_, Qt::CaseInsensitive)) matches_.children.push_back(child);
      if (child->is_folder()) visit(*child, path + '/');
    }
  };
  visit(tree_->root(), {});
  if (sort_column_ != kName) sort_nodes(matches_.children, sort_column_, sort_order_);
}

const MemberNode& MemberModel::node(const QModelIndex& index) const {
  if (index.isValid()) return *static_cast<const MemberNode*>(index.constInternalPointer());
  return sought_.isEmpty() ? tree_->root() : matches_;
}

const MemberNode* MemberModel::find(std::string_view path) const {
  const MemberNode* found = &tree_->root();
  for (const std::string_view part : path_parts(path)) {
    const auto child = std::ranges::find(
        found->children, part, [](const MemberNode* each) { return last_part(each->path); });
    if (child == found->children.end()) return nullptr;
    found = *child;
  }
  return found;
}

QModelIndex MemberModel::index_of(std::string_view path) const {
  const MemberNode* member = path.empty() ? nullptr : find(path);
  if (member == nullptr) return {};
  if (sought_.isEmpty()) return createIndex(member->row, 0, member);
  const auto match = std::ranges::find(matches_.children, member);
  return index(static_cast<int>(match - matches_.children.begin()), 0, {});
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
  const QIcon thumbnail =
      thumbnails_ && member.id && member.is_picture() ? thumbnails_->of(*member.id) : QIcon();
  return thumbnail.isNull() ? icons_.at(member.is_folder() ? 1 : 0) : thumbnail;
}

QVariant MemberModel::data(const QModelIndex& index, int role) const {
  const MemberNode& member = node(index);
  if (role == Qt::TextAlignmentRole) return headerData(index.column(), Qt::Horizontal, role);
  if (role == Qt::ToolTipRole)
    return plain_tooltip(member.is_changed ? tr("%1 (not saved yet)").arg(shown(member.path))
                                           : shown(member.path));
  if (role == Qt::ForegroundRole && member.is_changed) return colors().accent;
  if (role == Qt::FontRole && member.is_changed) {
    QFont font;
    font.setItalic(true);
    return font;
  }
  if (role == Qt::DecorationRole && index.column() == kName) return icon_of(member);
  if (role != Qt::DisplayRole) return {};
  if (index.column() == kName) return sought_.isEmpty() ? member.shown_name : shown(member.path);
  if (index.column() == kSize) {
    if (member.is_file() || member.is_folder()) return shown_figure(format_size(member.bytes));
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
