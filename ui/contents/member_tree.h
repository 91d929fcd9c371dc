// An archive's members as a tree that can be sorted and searched.
#pragma once

#include <deque>
#include <memory>

#include <QAbstractItemModel>
#include <QIcon>

#include "ui/contents/pictures.h"

namespace warpseal::ui {

struct MemberNode {
  std::optional<MemberId> id{};  // The member of the archive that has its content, if one does.
  std::filesystem::path added_file{};  // Otherwise the file on the disk, if it is one.
  std::string path{};                  // What it is called once the changes are saved.
  QString shown_name{};
  MemberKind kind = MemberKind::folder;
  bool is_changed = false;
  uint64_t bytes = 0;  // For a folder, of all below it.
  std::optional<int64_t> modified{};
  MemberNode* parent = nullptr;
  int row = 0;
  std::vector<MemberNode*> children{};

  [[nodiscard]] bool is_folder() const { return kind == MemberKind::folder; }
  [[nodiscard]] bool is_file() const { return kind == MemberKind::file; }
  [[nodiscard]] bool is_picture() const { return is_file() && has_picture_name(shown_name); }
};

/// This is an archive as the window shows it: with its unsaved changes, the sizes of folders, and
/// an order. It is made off the window's thread, and then handed to the model.
struct MemberTree {
  MemberTree() = default;
  /// Throws if one of the changes cannot be made.
  MemberTree(const MemberTable& table, const std::vector<MemberChange>& changes,
             const std::stop_token& stop);

  [[nodiscard]] MemberNode& root() { return nodes.front(); }

  std::deque<MemberNode> nodes{1};
  size_t files = 0;

 private:
  void add_children(const MemberTable& table, const EditedTree::Node& edited, MemberNode& folder);
};

/// The tree, or during a search a flat list of what matches.
class MemberModel : public QAbstractItemModel {
  Q_OBJECT

 public:
  enum Column { kName, kSize, kModified, kColumnCount };

  explicit MemberModel(QObject* parent);

  /// Without `thumbnails`, pictures get the icon of any file.
  void set_tree(std::shared_ptr<MemberTree> tree, std::shared_ptr<Thumbnails> thumbnails = {});
  void search(const QString& text);
  [[nodiscard]] QString summary() const;
  /// Returns the path of the only top-level member if that is a folder, and otherwise "".
  [[nodiscard]] std::string lone_folder() const;
  [[nodiscard]] const MemberNode& node(const QModelIndex& index) const;

  /// Returns the member with this path, or null.
  [[nodiscard]] const MemberNode* find(std::string_view path) const;
  /// Returns the index of a member, or an invalid one if it is not shown.
  [[nodiscard]] QModelIndex index_of(std::string_view path) const;

  void sort(int column, Qt::SortOrder order) override;
  [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
  [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
  [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
  [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
    return kColumnCount;
  }
  [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
  [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                    int role) const override;

 Q_SIGNALS:
  void thumbnail_made();

 private:
  [[nodiscard]] QIcon icon_of(const MemberNode& member) const;
  void put_in_order();
  void find_matches();

  std::shared_ptr<MemberTree> tree_ = std::make_shared<MemberTree>();
  std::shared_ptr<Thumbnails> thumbnails_;
  QString sought_;
  MemberNode matches_;
  int sort_column_ = kName;
  Qt::SortOrder sort_order_ = Qt::AscendingOrder;
  std::array<QIcon, 2> icons_;
};

}  // namespace warpseal::ui
