#include "ui/keys/keys_page.h"

#include <algorithm>

#include <QHeaderView>
#include <QTableView>

#include "core/jobs/inspect.h"
#include "ui/widgets/drop_area.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {
namespace {

struct EditReport final : BatchObserver {
  EditReport(Paths edited, const JobRunner::Tools& given)
      : files(std::move(edited)), tools(given) {}

  void began(size_t item) override {
    tools.meter.begin_item(files[item].filename(), 0, tools.pass.stop);
  }
  void finished(size_t item, const JobResult& result) override {
    if (!result.failure) ++changed;
    if (!first_failure) first_failure = result.failure;
    results[files[item]] =
        result.failure
            ? KeysPage::tr("Not changed. %1").arg(explanation(*result.failure, files[item]))
            : KeysPage::tr("Changed.") + remarks_of(result);
  }

  Paths files;
  const JobRunner::Tools& tools;
  int changed = 0;
  std::optional<Error> first_failure;
  std::map<std::filesystem::path, QString> results;
};

}  // namespace

KeysPage::KeysPage(const Workspace& workspace) : runner_(workspace) {
  setObjectName("keysPage");
  auto* area = new DropArea(this, tr("Drop .wseal files here"),
                            tr("Change what opens them. It is quick, whatever their size."));
  area->add_choosers("keys", false);
  QTableView* table = make_table(tr("Files and what opens them"), "keysTable");
  table->setModel(&rows_);
  table->setSelectionMode(QAbstractItemView::NoSelection);
  rows_.setHorizontalHeaderLabels({tr("Name"), tr("Opened by"), tr("Result")});
  table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  table->setColumnWidth(0, 180);
  table->setColumnWidth(1, 220);
  slot_->setPlaceholderText(tr("Choose its number"));
  auto* list = new QVBoxLayout;
  list->addWidget(table, 1);
  list->addLayout(make_row({nullptr, clear_}));
  auto* warning = new Banner("revocationWarning");
  warning->show_message(Tone::warning,
                        tr("A change revokes nothing. %1").arg(shown(kRevocationWarning)));
  action_->addItems({tr("Change the passphrase"), tr("Add a second passphrase"),
                     tr("Add a recovery key"), tr("Remove a passphrase or key")});
  new_passphrase_->set_sealing(true);
  new_passphrase_->hide_recovery_key();
  activity_->hide_chart();
  activity_->hide();
  lay_out_page(this,
               {{area, 1}, {banner_, 0}, {make_card(list, 6), 4}, {activity_, 0}, {warning, 0}},
               make_side_panel({present_, action_, new_passphrase_, new_key_, slot_}, start_));

  connect(area, &DropArea::dropped, this, &KeysPage::add_paths);
  connect(activity_, &ActivityPanel::cancel_requested, this, &KeysPage::cancel);
  connect(activity_, &ActivityPanel::noticed, this,
          [this](const QString& notice) { notices_ << notice; });
  connect(action_, &QComboBox::currentIndexChanged, this, &KeysPage::refresh);
  connect(start_, &QPushButton::clicked, this, &KeysPage::start);
  connect(new_passphrase_, &SecretPanel::submitted, start_, &QPushButton::click);
  connect(clear_, &QPushButton::clicked, this, [this] {
    files_.clear();
    results_.clear();
    banner_->hide();
    list_files();
  });
  refresh();
}

void KeysPage::add_paths(const Paths& paths) {
  if (is_busy()) return;
  banner_->hide();
  std::ranges::copy_if(paths, std::back_inserter(files_),
                       [&](const auto& path) { return std::ranges::count(files_, path) == 0; });
  list_files();
  present_->setFocus();
}

void KeysPage::list_files() {
  runner_.start(std::make_shared<JobMeter>(1, 0),
                [this, files = files_](const JobRunner::Tools& tools) {
                  QStringList descriptions;
                  size_t most_slots = 0;
                  for (const std::filesystem::path& file : files) {
                    QStringList slots;
                    try {
                      for (const SlotInfo& slot : inspect(file, tools.pass.stop).slots)
                        slots << tr("%1: %2").arg(slots.size() + 1).arg(shown(slot.kind));
                      most_slots = std::max(most_slots, static_cast<size_t>(slots.size()));
                    } catch (...) {
                      slots = QStringList{explanation(current_error(), file)};
                    }
                    descriptions << slots.join(",  ");
                  }
                  return [this, descriptions, most_slots] { show_files(descriptions, most_slots); };
                });
  refresh();
}

void KeysPage::show_files(const QStringList& descriptions, size_t most_slots) {
  rows_.setRowCount(0);
  const QIcon icon = themed_icon("lock");
  for (const std::filesystem::path& file : files_) {
    rows_.appendRow({new QStandardItem(icon, shown_name(file)),
                     new QStandardItem(descriptions.at(rows_.rowCount())),
                     new QStandardItem(results_[file])});
    for (int column = 0; column < rows_.columnCount(); ++column) {
      QStandardItem& cell = *rows_.item(rows_.rowCount() - 1, column);
      cell.setToolTip(plain_tooltip(cell.text()));
    }
  }
  const int chosen_slot = slot_->currentIndex();
  slot_->clear();
  for (size_t number = 1; number <= most_slots; ++number)
    slot_->addItem(tr("Number %1").arg(number));
  slot_->setCurrentIndex(chosen_slot);
  refresh();
  Q_EMIT work_ended({}, 0);
}

std::optional<Credentials> KeysPage::new_secret() {
  if (action_->currentIndex() == kRemoveSlot) {
    if (slot_->currentIndex() >= 0) return Credentials();
    banner_->show_message(Tone::bad,
                          tr("Choose the number to remove. It goes from every file listed."));
    return {};
  }
  if (action_->currentIndex() != kAddKey) return new_passphrase_->credentials();
  if (!new_key_->credentials().secret.is_empty()) return new_key_->credentials();
  banner_->show_message(Tone::bad, tr("Make or choose the recovery key first."));
  return {};
}

void KeysPage::start() {
  const std::optional<Credentials> present = present_->credentials();
  const std::optional<Credentials> wanted = present ? new_secret() : std::nullopt;
  if (!present || !wanted) return;
  Batch batch{{}, *present};
  batch.credentials.new_secret = wanted->secret;
  std::ranges::copy(wanted->files, std::back_inserter(batch.credentials.files));
  for (const std::filesystem::path& file : files_) {
    SlotEdit edit{file, action_->currentIndex() == kChange};
    if (action_->currentIndex() == kRemoveSlot) edit.remove_slot = slot_->currentIndex() + 1;
    batch.requests.emplace_back(edit);
  }
  banner_->hide();
  notices_.clear();
  const auto meter = std::make_shared<JobMeter>(files_.size(), 0);
  runner_.start(meter, [this, files = files_, batch](const JobRunner::Tools& tools) mutable {
    EditReport report(files, tools);
    std::move(batch).run(report, tools.pass);
    return
        [this, changed = report.changed, failure = report.first_failure, results = report.results] {
          results_ = results;
          finish(changed, failure);
        };
  });
  activity_->follow(meter);
  activity_->show();
  refresh();
}

void KeysPage::finish(int changed, const std::optional<Error>& first_failure) {
  const QString summary = tr("Changed %L1 of %L2.").arg(changed).arg(files_.size());
  const bool was_cancelled = first_failure && first_failure->kind() == ErrorKind::cancelled;
  const Tone tone = was_cancelled ? Tone::warning : first_failure ? Tone::bad : Tone::good;
  activity_->finish(summary, tone);
  activity_->hide();
  if (first_failure)
    notices_.prepend(was_cancelled ? tr("Cancelled.") : explanation(*first_failure));
  banner_->show_message(tone, (QStringList{summary} + notices_.mid(0, 2)).join(' '));
  refresh();
  if (first_failure && first_failure->kind() == ErrorKind::wrong_secret) {
    present_->reject(tr("That did not open it. Try again."));
  } else {
    present_->forget();
    new_passphrase_->forget();
    new_key_->forget();
    slot_->setCurrentIndex(-1);
  }
  list_files();
  Q_EMIT work_ended(summary, activity_->seconds());
}

void KeysPage::refresh() {
  const int action = action_->currentIndex();
  new_passphrase_->setVisible(action == kChange || action == kAddPassphrase);
  new_key_->setVisible(action == kAddKey);
  slot_->setVisible(action == kRemoveSlot);
  start_->setText(QStringList{tr("Change"), tr("Add"), tr("Add"), tr("Remove")}.at(action));
  start_->setEnabled(!is_busy() && !files_.empty());
  clear_->setEnabled(start_->isEnabled());
  for (QWidget* part :
       std::initializer_list<QWidget*>{present_, action_, new_passphrase_, new_key_, slot_})
    part->setEnabled(activity_->isHidden());
}

}  // namespace warpseal::ui
