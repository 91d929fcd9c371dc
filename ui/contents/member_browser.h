#pragma once

#include <QLineEdit>
#include <QListView>
#include <QTreeView>

#include "ui/contents/member_tree.h"
#include "ui/contents/preview_pane.h"

namespace warpseal::ui {

/// Shows an archive's members as a tree or as a grid of thumbnails, with a search and a preview.
class MemberBrowser : public QWidget {
  Q_OBJECT

 public:
  MemberBrowser();

  /// Shows `tree`, whose members are `archive`'s. It keeps the user's place. With two nulls it lets
  /// go of all that it shows.
  void set_members(std::shared_ptr<const Archive> archive, std::shared_ptr<MemberTree> tree);
  /// Adds an entry to both views' right-click menus. A null one is a separator.
  void add_to_menu(QAction* action);
  void add_to_toolbar(QWidget* button) { toolbar_->addWidget(button); }

  /// Returns the selected members, without those that lie in another of them.
  [[nodiscard]] std::vector<const MemberNode*> selection() const;
  /// Returns the folder that new members should go into: the one at this place on the screen, or
  /// else that of the selection, or else the one that is shown.
  [[nodiscard]] std::string target_folder(std::optional<QPoint> place = {}) const;
  [[nodiscard]] bool has_member(std::string_view path) const {
    return model_->find(path) != nullptr;
  }
  void select(std::string_view path);
  /// Returns a count and size of what is selected, or else found, or else in the archive.
  [[nodiscard]] QString summary() const;

 Q_SIGNALS:
  void selection_changed();
  /// The user wants the selected file opened.
  void file_activated();

 private:
  void set_up_tree();
  void set_up_grid();
  void set_up_search();
  void apply_search();
  void choose_first_view();
  void list_expanded(const QModelIndex& folder, std::vector<std::string>& paths) const;
  void show_grid(bool shows_grid);
  void enter(const QModelIndex& folder);
  void activate(const QModelIndex& index);
  void show_preview();
  [[nodiscard]] QAbstractItemView* view() const;

  std::shared_ptr<const Archive> archive_;
  std::shared_ptr<Thumbnails> thumbnails_;
  MemberModel* model_ = new MemberModel(this);
  QLineEdit* search_ = make_field(tr("Search"), "memberSearch", tr("Search by name (Ctrl+F)"));
  QPushButton* as_grid_ = make_small_button(tr("Thumb&nails"), "showThumbnails");
  QPushButton* up_ = make_small_button(tr("&Up"), "folderUp");
  ElidedLabel* grid_path_ = new ElidedLabel("gridPath");
  QHBoxLayout* toolbar_ = make_row({search_, as_grid_});
  QTreeView* tree_ = new QTreeView;
  QListView* grid_ = new QListView;
  QStackedWidget* views_ = new QStackedWidget;
  PreviewPane* preview_ = new PreviewPane;
};

}  // namespace warpseal::ui
