#include "ui/files/contents_dialog.h"

#include <QHeaderView>
#include <QTableView>

#include "core/base/text.h"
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
                               Credentials credentials, QWidget* parent)
    : QDialog(parent),
      file_(std::move(file)),
      folder_(workspace.preferences().output_folder),
      credentials_(std::move(credentials)),
      model_(new Model(this)),
      runner_(workspace) {
  credentials_.keyring.emplace(credentials_.secret);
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

void ContentsDialog::run(const QString& waiting, Request request,
                         std::function<QString(const JobResult&)> conclude) {
  banner_->show_message(Tone::neutral, waiting);
  take_out_->setEnabled(false);
  runner_.start(std::make_shared<JobMeter>(1, 0), [this, request = std::move(request),
                                                   conclude = std::move(conclude)](
                                                      const JobRunner::Tools& tools) {
    JobResult result;
    try {
      result = Batch{{request}, credentials_}.run_alone(tools.pass);
    } catch (...) {
      result.failure = current_error();
    }
    return [this, result, conclude] {
      const QString remarks = remarks_of(result);
      if (result.problem()) {
        banner_->show_message(Tone::bad, explanation(*result.problem(), file_) + remarks);
      } else {
        banner_->show_message(remarks.isEmpty() ? Tone::good : Tone::warning,
                              conclude(result) + remarks);
      }
      take_out_->setEnabled(table_->currentIndex().isValid());
    };
  });
}

void ContentsDialog::list() {
  const auto entries = std::make_shared<std::vector<Entry>>();
  const auto collect = [entries](const Member& member) {
    entries->push_back({member.path, member.kind == MemberKind::folder
                                         ? std::nullopt
                                         : std::optional(member.size)});
  };
  run(tr("Reading and checking the whole file…"), ListRequest{file_, collect},
      [this, entries](const JobResult&) {
        model_->set_entries(std::move(*entries));
        return tr("Members: %L1. Select one to take it out.").arg(model_->entries.size());
      });
}

void ContentsDialog::take_out() {
  const std::string member =
      model_->entries.at(static_cast<size_t>(table_->currentIndex().row())).path;
  run(tr("Taking out %1…").arg(shown(member)),
      DecryptRequest{.input = file_, .folder = folder_, .only = member},
      [](const JobResult& result) { return tr("Saved as %1").arg(shown(result.output.native())); });
}

}  // namespace warpseal::ui
