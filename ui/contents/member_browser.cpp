#include "ui/contents/member_browser.h"

#include <unordered_set>

#include <QHeaderView>
#include <QShortcut>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTimer>

#include "core/base/text.h"
#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

/// Gives every tile of the grid one size, whatever its name and picture.
class TileDelegate final : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                               const QModelIndex& /*index*/) const override {
    return {Thumbnails::kSide + kGap, Thumbnails::kSide + kGap + option.fontMetrics.height()};
  }

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    option->displayAlignment = Qt::AlignCenter;
    option->decorationSize = {Thumbnails::kSide, Thumbnails::kSide};
  }
};

}  // namespace

MemberBrowser::MemberBrowser() {
  set_up_tree();
  set_up_grid();
  set_up_search();
  for (QAbstractItemView* each : std::initializer_list<QAbstractItemView*>{tree_, grid_}) {
    each->setAccessibleName(tr("Files in the archive"));
    each->setSelectionMode(QAbstractItemView::ExtendedSelection);
    each->setSelectionBehavior(QAbstractItemView::SelectRows);
    each->setTextElideMode(Qt::ElideMiddle);
    each->setContextMenuPolicy(Qt::ActionsContextMenu);
    // Some desktops activate on one click, which must only select here.
    connect(each, &QAbstractItemView::doubleClicked, this, &MemberBrowser::activate);
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
      connect(new QShortcut(key, each, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
              this, [this, each] { activate(each->currentIndex()); });
    }
    connect(model_, &MemberModel::thumbnail_made, each->viewport(), qOverload<>(&QWidget::update));
  }
  views_->addWidget(tree_);
  QHBoxLayout* place = make_row({up_, grid_path_});
  place->setStretchFactor(grid_path_, 1);
  views_->addWidget(make_column({as_widget(place), grid_}, 0));
  auto* panes = new QSplitter;
  panes->addWidget(make_card(make_row({views_}), 4));
  panes->addWidget(make_card(make_row({preview_}), 8));
  panes->setSizes({600, 340});
  panes->setHandleWidth(8);
  stack_in(this, {as_widget(toolbar_), panes});
  panes->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setFocusProxy(tree_);
  connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &MemberBrowser::show_preview);
  connect(model_, &MemberModel::modelReset, this, &MemberBrowser::show_preview);
}

void MemberBrowser::set_up_tree() {
  tree_->setObjectName("members");
  tree_->setModel(model_);
  tree_->setUniformRowHeights(true);
  tree_->setAllColumnsShowFocus(true);
  tree_->setIconSize({24, 24});
  tree_->sortByColumn(MemberModel::kName, Qt::AscendingOrder);
  tree_->setSortingEnabled(true);
  tree_->header()->setStretchLastSection(false);
  tree_->header()->setSectionResizeMode(MemberModel::kName, QHeaderView::Stretch);
  tree_->setColumnWidth(MemberModel::kModified, 20 * fontMetrics().horizontalAdvance('0'));
  // Qt would carry a selection through a sort one cell at a time.
  connect(tree_->header(), &QHeaderView::sectionPressed, tree_, &QTreeView::clearSelection);
}

void MemberBrowser::set_up_grid() {
  grid_->setObjectName("thumbnails");
  grid_->setModel(model_);
  grid_->setSelectionModel(tree_->selectionModel());
  grid_->setViewMode(QListView::IconMode);
  grid_->setMovement(QListView::Static);
  grid_->setResizeMode(QListView::Adjust);
  grid_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  // Qt then asks only for the members that are in view.
  grid_->setUniformItemSizes(true);
  grid_->setItemDelegate(new TileDelegate(grid_));
  grid_->setIconSize({Thumbnails::kSide, Thumbnails::kSide});
  grid_path_->setProperty("ink", "muted");
  as_grid_->setCheckable(true);
  connect(as_grid_, &QPushButton::toggled, this, &MemberBrowser::show_grid);
  connect(up_, &QPushButton::clicked, this, [this] { enter(grid_->rootIndex().parent()); });
  for (const QKeySequence& keys :
       {QKeySequence(Qt::Key_Backspace), QKeySequence(Qt::ALT | Qt::Key_Up)})
    connect(new QShortcut(keys, grid_, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            up_, &QPushButton::click);
}

void MemberBrowser::set_up_search() {
  search_->setClearButtonEnabled(true);
  search_->findChild<QAbstractButton*>()->setAccessibleName(tr("Clear the search"));
  auto* typing = new QTimer(this);
  typing->setSingleShot(true);
  connect(typing, &QTimer::timeout, this, &MemberBrowser::apply_search);
  connect(search_, &QLineEdit::textChanged, this, [typing] { typing->start(120); });
  connect(search_, &QLineEdit::returnPressed, this, [this, typing] {
    typing->stop();
    apply_search();
    view()->setFocus();
    view()->setCurrentIndex(model_->index(0, 0, view()->rootIndex()));
  });
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_,
          qOverload<>(&QWidget::setFocus));
}

void MemberBrowser::set_members(std::shared_ptr<const Archive> archive,
                                std::shared_ptr<MemberTree> tree) {
  const bool is_first = archive_ == nullptr;
  std::vector<std::string> expanded;
  list_expanded({}, expanded);
  const std::string entered = model_->node(grid_->rootIndex()).path;
  const std::string current = model_->node(tree_->currentIndex()).path;
  if (archive != archive_)
    thumbnails_ = archive ? std::make_shared<Thumbnails>(archive, devicePixelRatioF()) : nullptr;
  archive_ = std::move(archive);
  model_->set_tree(tree ? std::move(tree) : std::make_shared<MemberTree>(), thumbnails_);
  apply_search();
  if (is_first) return choose_first_view();
  for (const std::string& path : expanded) tree_->expand(model_->index_of(path));
  if (entered.empty() || has_member(entered)) enter(model_->index_of(entered));
  if (model_->index_of(current).parent() == grid_->rootIndex() || view() == tree_) select(current);
}

void MemberBrowser::list_expanded(const QModelIndex& folder,
                                  std::vector<std::string>& paths) const {
  for (int row = 0; row < model_->rowCount(folder); ++row) {
    const QModelIndex child = model_->index(row, 0, folder);
    if (!model_->node(child).is_folder()) return;  // Folders come first.
    if (!tree_->isExpanded(child)) continue;
    paths.push_back(model_->node(child).path);
    list_expanded(child, paths);
  }
}

void MemberBrowser::select(std::string_view path) {
  const QModelIndex index = model_->index_of(path);
  if (!index.isValid()) return;
  if (view() == grid_ && index.parent() != grid_->rootIndex()) enter(index.parent());
  view()->setCurrentIndex(index);
  view()->scrollTo(index);
}

std::string MemberBrowser::target_folder(std::optional<QPoint> place) const {
  const std::vector<const MemberNode*> selected = selection();
  const MemberNode* member = selected.size() == 1 ? selected.front() : nullptr;
  if (place) {
    const QModelIndex index = view()->indexAt(view()->viewport()->mapFromGlobal(*place));
    member = index.isValid() ? &model_->node(index) : nullptr;
  }
  if (member != nullptr) return member->is_folder() ? member->path : member->parent->path;
  if (view() == grid_ && search_->text().isEmpty()) return model_->node(grid_->rootIndex()).path;
  return model_->lone_folder();
}

void MemberBrowser::choose_first_view() {
  const std::vector<MemberNode*>& top = model_->node(grid_->rootIndex()).children;
  const auto pictures =
      std::ranges::count_if(top, [](const MemberNode* member) { return member->is_picture(); });
  if (top.size() == 1 && top.front()->is_file()) {
    tree_->setCurrentIndex(model_->index(0, 0, grid_->rootIndex()));
  } else if (2 * static_cast<size_t>(pictures) > top.size()) {
    as_grid_->setChecked(true);
  }
}

void MemberBrowser::add_to_menu(QAction* action) {
  if (action == nullptr) {
    action = new QAction(this);
    action->setSeparator(true);
  }
  action->setShortcutContext(Qt::WidgetShortcut);
  tree_->addAction(action);
  grid_->addAction(action);
}

void MemberBrowser::apply_search() {
  const bool searches = !search_->text().isEmpty();
  model_->search(search_->text());
  tree_->scrollToTop();
  tree_->setRootIsDecorated(!searches);
  const QModelIndex first = model_->index(0, 0, {});
  const bool has_lone_folder =
      !searches && model_->rowCount({}) == 1 && model_->node(first).is_folder();
  if (has_lone_folder) tree_->expand(first);
  enter(has_lone_folder ? first : QModelIndex());
}

void MemberBrowser::show_grid(bool shows_grid) {
  const QModelIndex current = tree_->currentIndex().siblingAtColumn(0);
  views_->setCurrentIndex(shows_grid ? 1 : 0);
  setFocusProxy(view());
  if (shows_grid && current.isValid()) {
    const bool enters = model_->node(current).is_folder() && search_->text().isEmpty();
    enter(enters ? current : current.parent());
    if (!enters) grid_->setCurrentIndex(current);
  }
  view()->scrollTo(view()->currentIndex());
}

void MemberBrowser::enter(const QModelIndex& folder) {
  grid_->selectionModel()->clear();
  grid_->setRootIndex(folder);
  grid_->scrollToTop();
  up_->setEnabled(folder.isValid());
  grid_path_->setText(shown(model_->node(folder).path));
}

void MemberBrowser::activate(const QModelIndex& index) {
  if (!index.isValid()) return;
  if (!model_->node(index).is_folder()) {
    Q_EMIT file_activated();
  } else if (view() == grid_ && search_->text().isEmpty()) {
    enter(index);
  }
}

void MemberBrowser::show_preview() {
  const std::vector<const MemberNode*> members = selection();
  if (members.size() == 1 && members.front()->is_file()) {
    preview_->show_file(
        [archive = archive_, id = members.front()->id, file = members.front()->added_file](
            const std::stop_token& stop) -> std::unique_ptr<Source> {
          if (id) return std::make_unique<Plaintext>(archive->open(*id, stop));
          return open_addition(file);
        });
  } else {
    preview_->show_note(archive_ ? tr("Select a picture or a text to see it here.") : QString());
  }
  Q_EMIT selection_changed();
}

QAbstractItemView* MemberBrowser::view() const {
  return as_grid_->isChecked() ? static_cast<QAbstractItemView*>(grid_) : tree_;
}

std::vector<const MemberNode*> MemberBrowser::selection() const {
  std::vector<const MemberNode*> members;
  std::unordered_set<const MemberNode*> folders;
  for (const QItemSelectionRange& range : tree_->selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom() && range.left() == 0; ++row) {
      members.push_back(&model_->node(model_->index(row, 0, range.parent())));
      if (members.back()->is_folder()) folders.insert(members.back());
    }
  }
  std::erase_if(members, [&](const MemberNode* member) {
    while (member->parent != nullptr && !folders.contains(member->parent)) member = member->parent;
    return member->parent != nullptr;
  });
  return members;
}

QString MemberBrowser::summary() const {
  const std::vector<const MemberNode*> members = selection();
  uint64_t bytes = 0;
  for (const MemberNode* member : members) bytes += member->bytes;
  if (!members.empty())
    return tr("%L1 selected, %2").arg(members.size()).arg(shown_figure(format_size(bytes)));
  if (!search_->text().isEmpty()) return tr("%L1 found").arg(model_->rowCount({}));
  return model_->summary();
}

}  // namespace warpseal::ui
