// An archive's members as a tree that can be sorted and searched.
#pragma once

#include <memory>

#include <QAbstractItemModel>
#include <QIcon>

#include "ui/contents/pictures.h"

namespace warpseal::ui {

struct MemberNode {
  MemberId id = MemberTable::kRoot;
  QString shown_path{};
  qsizetype name_start = 0;
  MemberKind kind = MemberKind::folder;
  uint64_t bytes = 0;  // For a folder, of all below it.
  std::optional<int64_t> modified{};
  MemberNode* parent = nullptr;
  int row = 0;
  std::vector<MemberNode*> children{};

  [[nodiscard]] QStringView name() const { return QStringView(shown_path).mid(name_start); }
  [[nodiscard]] bool is_folder() const { return kind == MemberKind::folder; }
  [[nodiscard]] bool is_file() const {
    return kind == MemberKind::file || kind == MemberKind::hard_link;
  }
  [[nodiscard]] bool is_picture() const { return is_file() && has_picture_name(name()); }
};

/// What the window adds to an archive's table: names to show, sizes of folders, and an order. It is
/// made off the window's thread, and then handed to the model.
struct MemberTree {
  MemberTree() = default;
  explicit MemberTree(const MemberTable& table);

  [[nodiscard]] MemberNode& root() { return nodes.front(); }

  std::vector<MemberNode> nodes{1};  // By their ids.
  size_t files = 0;
};

/// The tree, or during a search a flat list of what matches.
class MemberModel : public QAbstractItemModel {
  Q_OBJECT

 public:
  enum Column { kName, kSize, kModified, kColumnCount };

  explicit MemberModel(QObject* parent);

  /// Without `thumbnails`, pictures get the icon of any file.
  void set_tree(std::shared_ptr<MemberTree> tree, std::unique_ptr<Thumbnails> thumbnails = {});
  void search(const QString& text);
  [[nodiscard]] QString summary() const;
  [[nodiscard]] const MemberNode& node(const QModelIndex& index) const;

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
  std::unique_ptr<Thumbnails> thumbnails_;
  QString sought_;
  MemberNode matches_;
  int sort_column_ = kName;
  Qt::SortOrder sort_order_ = Qt::AscendingOrder;
  std::array<QIcon, 2> icons_;
};

}  // namespace warpseal::ui
