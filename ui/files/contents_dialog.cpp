#include "ui/files/contents_dialog.h"

#include <QHeaderView>
#include <QTableView>

#include "core/base/text.h"
#include "core/jobs/decrypt.h"
#include "ui/common/strings.h"

namespace warpseal::ui {

class ContentsDialog::Model final : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void set_entries(std::vector<Entry> listed) {
    beginResetModel();
    entries = std::move(listed);
    endResetModel();
  }

  int rowCount(const QModelIndex& /*parent*/) const override {
    return static_cast<int>(entries.size());
  }
  int columnCount(const QModelIndex& /*parent*/) const override { return 2; }

  QVariant data(const QModelIndex& cell, int role) const override {
    const Entry& entry = entries.at(static_cast<size_t>(cell.row()));
    if (role == Qt::DecorationRole && cell.column() == 0) return icons_.at(entry.bytes ? 0 : 1);
    if (role != Qt::DisplayRole) return {};
    if (cell.column() == 0) return shown(entry.path);
    return entry.bytes ? shown(format_size(*entry.bytes)) : QString();
  }

  std::vector<Entry> entries;

 private:
  std::array<QIcon, 2> icons_{themed_icon("file"), themed_icon("folder")};
};

ContentsDialog::ContentsDialog(const Workspace& workspace, std::filesystem::path file,
                               Secret secret, QWidget* parent)
    : QDialog(parent),
      file_(std::move(file)),
      folder_(workspace.preferences().output_folder),
      keys_(std::move(secret)),
      model_(new Model(this)),
      runner_(workspace) {
  setWindowTitle(shown_name(file_));
  setAttribute(Qt::WA_DeleteOnClose);
  table_->setModel(model_);
  table_->setSelectionMode(QAbstractItemView::SingleSelection);
  table_->setTextElideMode(Qt::ElideMiddle);
  table_->horizontalHeader()->hide();
  table_->horizontalHeader()->setStretchLastSection(false);
  table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
  QPushButton* close = make_button(tr("Close"), "closeContents");
  auto* column = new QVBoxLayout(this);
  column->addWidget(banner_);
  column->addWidget(make_card(make_row({table_}), 4), 1);
  column->addLayout(make_row({nullptr, close, take_out_}));
  resize(640, 440);
  connect(close, &QPushButton::clicked, this, &QDialog::accept);
  connect(take_out_, &QPushButton::clicked, this, &ContentsDialog::take_out);
  connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this,
          [this] { take_out_->setEnabled(!runner_.is_running()); });
  list();
}

void ContentsDialog::run(const QString& waiting, std::function<QString(const JobContext&)> work) {
  banner_->show_message(Tone::neutral, waiting);
  take_out_->setEnabled(false);
  runner_.start(std::make_shared<JobMeter>(1, 0),
                [this, work = std::move(work)](const JobRunner::Tools& tools) {
                  std::pair<Tone, QString> outcome;
                  try {
                    outcome = {Tone::good, work(tools.context_for(keys_))};
                  } catch (...) {
                    outcome = {Tone::bad, explanation(current_error(), file_)};
                  }
                  return [this, outcome] {
                    banner_->show_message(outcome.first, outcome.second);
                    take_out_->setEnabled(table_->currentIndex().isValid());
                  };
                });
}

void ContentsDialog::list() {
  run(tr("Reading and checking the whole file…"), [this](const JobContext& context) {
    std::vector<Entry> entries;
    list_members(
        file_,
        [&](const Member& member) {
          entries.push_back({member.path, member.kind == MemberKind::folder
                                              ? std::nullopt
                                              : std::optional(member.size)});
        },
        context);
    runner_.deliver([this, entries] { model_->set_entries(entries); });
    return tr("Members: %L1. Select one to take it out.").arg(entries.size());
  });
}

void ContentsDialog::take_out() {
  const std::string member =
      model_->entries.at(static_cast<size_t>(table_->currentIndex().row())).path;
  run(tr("Taking out %1…").arg(shown(member)), [this, member](const JobContext& context) {
    return tr("Saved as %1")
        .arg(shown(
            decrypt({.input = file_, .folder = folder_, .only = member}, context).output.native()));
  });
}

}  // namespace warpseal::ui
