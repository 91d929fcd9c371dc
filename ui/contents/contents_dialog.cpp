#include "ui/contents/contents_dialog.h"

#include <unordered_set>

#include <QHeaderView>
#include <QShortcut>

#include "core/base/text.h"
#include "core/jobs/inspect.h"
#include "core/jobs/viewing_folder.h"
#include "ui/activity/parity_dialog.h"
#include "ui/platform/desktop.h"

namespace warpseal::ui {

ContentsDialog::ContentsDialog(const Workspace& workspace, std::filesystem::path file,
                               Credentials credentials, QWidget* parent)
    : QDialog(parent),
      workspace_(workspace),
      file_(std::move(file)),
      credentials_(std::move(credentials)),
      can_view_(ViewingFolder::is_available()),
      runner_(workspace) {
  setObjectName("contentsDialog");
  setWindowTitle(shown_name(file_));
  setAttribute(Qt::WA_DeleteOnClose);
  open_ = add_menu_action(tree_, can_view_ ? tr("&Open") : tr("Take &Out to Open…"), {}, [this] {
    if (can_view_) {
      open_member();
    } else {
      take_out_->trigger();
    }
  });
  take_out_ = add_menu_action(tree_, tr("&Take Out…"), {}, [this] {
    choose_folder(
        this, tr("Take Out To"), [this](const auto& folder) { take_out(folder); },
        folder_apart_from({file_}));
  });
  add_menu_separator(tree_);
  add_menu_action(
      tree_, tr("Select All"), {}, [this] { tree_->selectAll(); }, QKeySequence::SelectAll);
  lay_out();

  auto* typing = new QTimer(this);
  typing->setSingleShot(true);
  const auto search = [this, typing] {
    typing->stop();
    model_->search(search_->text());
    tree_->scrollToTop();
    tree_->setRootIsDecorated(search_->text().isEmpty());
    if (search_->text().isEmpty() && model_->rowCount({}) == 1) tree_->expandToDepth(0);
    refresh();
  };
  connect(typing, &QTimer::timeout, this, search);
  connect(search_, &QLineEdit::textChanged, this, [typing] { typing->start(120); });
  connect(search_, &QLineEdit::returnPressed, this, [this, search] {
    search();
    tree_->setFocus();
    tree_->setCurrentIndex(model_->index(0, 0, {}));
  });
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search_,
          qOverload<>(&QWidget::setFocus));
  // Some desktops activate on one click, which must only select here.
  connect(tree_, &QTreeView::doubleClicked, open_, &QAction::trigger);
  open_->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
  connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &ContentsDialog::refresh);
  connect(activity_, &ActivityPanel::cancel_requested, this, [this] { runner_.cancel(); });
  connect(show_, &QPushButton::clicked, this, [this] { Desktop::show_in_folder(taken_); });
  list();
}

void ContentsDialog::lay_out() {
  tree_->setObjectName("members");
  tree_->setAccessibleName(tr("Members"));
  tree_->setModel(model_);
  tree_->setUniformRowHeights(true);
  tree_->setAllColumnsShowFocus(true);
  tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  tree_->setTextElideMode(Qt::ElideMiddle);
  tree_->sortByColumn(MemberModel::kName, Qt::AscendingOrder);
  tree_->setSortingEnabled(true);
  tree_->header()->setStretchLastSection(false);
  tree_->header()->setSectionResizeMode(MemberModel::kName, QHeaderView::Stretch);
  tree_->setColumnWidth(MemberModel::kModified, 20 * fontMetrics().horizontalAdvance('0'));
  // Qt would carry a selection through a sort one cell at a time.
  connect(tree_->header(), &QHeaderView::sectionPressed, tree_, &QTreeView::clearSelection);
  search_->setClearButtonEnabled(true);
  count_->setProperty("ink", "muted");
  activity_->omit_chart();
  show_->hide();
  QPushButton* close = make_button(tr("Close"), "closeContents");
  connect(close, &QPushButton::clicked, this, &QDialog::accept);
  auto* column = new QVBoxLayout(this);
  column->addWidget(search_);
  column->addWidget(make_card(make_row({tree_}), 4), 1);
  column->addWidget(banner_);
  column->addWidget(activity_);
  column->addWidget(make_note(
      can_view_ ? tr("Open shows a read-only copy from memory, which is erased when you close this "
                     "window. The other program may leave traces of its own on the drive: "
                     "thumbnails, autosaved copies and a list of recent files.")
                : tr("To open a file, take it out first. That copy is not encrypted, and stays on "
                     "the drive until you delete it.")));
  QPushButton* open = make_button({}, "openMember");
  column->addLayout(make_row({count_, nullptr, show_, close, follow_action(open, open_),
                              follow_action(make_primary_button({}, "takeOut"), take_out_)}));
  if (!can_view_) open->hide();
  resize(780, 560);
}

void ContentsDialog::run(const Work& work, const std::function<void(const JobResult&)>& conclude) {
  banner_->hide();
  const auto result = std::make_shared<JobResult>();
  activity_->follow(runner_.attempt(
      [this, work, result](const JobRunner::Tools& tools) {
        tools.meter.begin_item(path_bytes(file_.filename()), 0, tools.pass.stop);
        *result = work(tools.pass);
      },
      [=, this](const std::optional<Error>& failure) {
        if (failure) result->failure = failure;
        activity_->finish({}, Tone::neutral);
        activity_->hide();
        if (!result->failure) conclude(*result);
        refresh();
        if (!result->problem()) return;
        banner_->show_message(Tone::bad,
                              explanation(*result->problem(), file_) + remarks_of(*result));
        if (result->has_remedy(Remedy::repair)) {
          new ParityDialog(workspace_, this, ParityDialog::Task::repair_damage, {file_},
                           [=, this](bool is_whole) {
                             if (is_whole) run(work, conclude);
                           });
        } else if (result->problem()->kind() == ErrorKind::wrong_secret) {
          reject();
          Q_EMIT refused();
        }
      }));
  refresh();
}

JobResult ContentsDialog::run_request(const Request& request, const PassContext& pass) const {
  struct Keeper final : BatchObserver {
    void finished(size_t /*item*/, const JobResult& result) override { kept = result; }
    ClashChoice resolve_clash(size_t /*item*/, const Error& /*clash*/) override {
      return ClashChoice::keep_both;
    }
    JobResult kept;
  } keeper;
  Batch{{request}, credentials_}.run(keeper, pass);
  return keeper.kept;
}

void ContentsDialog::list() {
  const auto members = std::make_shared<std::shared_ptr<MemberTree>>();
  run(
      [this, members](const PassContext& pass) {
        add_own_key(credentials_, {file_}, pass);
        JobResult result = run_request(OpenRequest{file_}, pass);
        if (result.archive) *members = std::make_shared<MemberTree>(result.archive->members());
        return result;
      },
      [this, members](const JobResult& result) {
        archive_ = result.archive;
        credentials_ = {.files = credentials_.files};  // The open archive needs no secret.
        model_->set_tree(*members);
        Q_EMIT listed();
        if (model_->rowCount({}) == 1) tree_->expandToDepth(0);
        banner_->show_message(Tone::warning, remarks_of(result).trimmed());
      });
}

void ContentsDialog::open_member() {
  const MemberNode& member = *selection().front();
  run(
      [this, path = archive_->members().path_of(member.id),
       bytes = member.bytes](const PassContext& pass) {
        auto folder = std::make_unique<ViewingFolder>(bytes);
        JobResult result = run_request(
            DecryptRequest{
                .input = file_, .folder = folder->path(), .only = {path}, .archive = archive_},
            pass);
        if (result.failure) return result;
        ViewingFolder::make_read_only(result.output);
        viewed_.push_back(std::move(folder));
        result.partial_failure.reset();  // What memory cannot hold is only metadata.
        return result;
      },
      [this](const JobResult& result) {
        if (Desktop::open(result.output)) return;
        banner_->show_message(
            Tone::bad,
            tr("This computer has no program that opens %1.").arg(shown_name(result.output)));
      });
}

void ContentsDialog::take_out(const std::filesystem::path& folder) {
  DecryptRequest request{.input = file_, .folder = folder, .archive = archive_};
  uint64_t bytes = 0;
  for (const MemberNode* member : selection()) {
    request.only.push_back(archive_->members().path_of(member->id));
    bytes += member->bytes;
  }
  if (request.only.empty()) return;
  run([this, request](const PassContext& pass) { return run_request(request, pass); },
      [this, bytes](const JobResult& result) {
        taken_ = result.output;
        show_->show();
        banner_->show_message(result.remarks.empty() ? Tone::good : Tone::warning,
                              tr("Saved as %1 (%2, not encrypted).")
                                      .arg(shown_path(taken_), shown(format_size(bytes))) +
                                  remarks_of(result));
      });
}

std::vector<const MemberNode*> ContentsDialog::selection() const {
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

void ContentsDialog::refresh() {
  const std::vector<const MemberNode*> members = selection();
  open_->setEnabled(!runner_.is_running() && members.size() == 1 && members[0]->is_file());
  take_out_->setEnabled(!runner_.is_running() && !members.empty());
  uint64_t bytes = 0;
  for (const MemberNode* member : members) bytes += member->bytes;
  if (!members.empty()) {
    count_->setText(tr("%L1 selected, %2").arg(members.size()).arg(shown(format_size(bytes))));
  } else if (!search_->text().isEmpty()) {
    count_->setText(tr("%L1 found").arg(model_->rowCount({})));
  } else {
    count_->setText(model_->summary());
  }
}

}  // namespace warpseal::ui
