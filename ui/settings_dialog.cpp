#include "ui/settings_dialog.h"

#include "core/bench/bench.h"
#include "core/jobs/batch.h"
#include "core/platform/machine.h"
#include "ui/common/strings.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {
namespace {

constexpr int kFieldDigits = 48;

}  // namespace

SettingsDialog::SettingsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace) {
  setObjectName("settingsDialog");
  setWindowTitle(tr("Settings"));
  setAttribute(Qt::WA_DeleteOnClose);
  const Preferences& now = workspace.preferences();

  add_language_choice();
  add_choice(tr("&Appearance"), "appearance",
             {{tr("Like the system"), static_cast<int>(Appearance::system)},
              {tr("Light"), static_cast<int>(Appearance::light)},
              {tr("Dark"), static_cast<int>(Appearance::dark)}},
             static_cast<int>(now.appearance), [](Preferences& p, const QVariant& value) {
               p.appearance = static_cast<Appearance>(value.toInt());
             });
  add_choice(tr("Guard against &guessing"), "keyCost",
             {{tr("Light: takes 64 MiB of memory"), "fast"},
              {tr("Normal: takes 256 MiB"), "normal"},
              {tr("Strong: takes 1 GiB"), "strong"}},
             shown(now.kdf),
             [](Preferences& p, const QVariant& value) { p.kdf = value.toString().toStdString(); });
  add_note(
      tr("The more each try takes, the harder a passphrase is to guess. Any computer that opens "
         "the file needs that much memory."));
  add_archive_choices();
  // Someone who has required the GPU and then lost it must be able to take that back.
  if (workspace.has_card() || now.engine == EngineChoice::gpu) add_gpu_choices();

  QPushButton* done = make_primary_button(tr("Done"), "done");
  connect(done, &QPushButton::clicked, this, &QDialog::accept);
  QLabel* about = make_note(
      tr("Warpseal %1, free software under the GPL, version 3").arg(shown(product_version())));
  about->setWordWrap(false);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(20, 20, 20, 16);
  column->setSpacing(kGap);
  column->setSizeConstraint(QLayout::SetFixedSize);
  column->addLayout(form_);
  column->addLayout(make_row({about, nullptr, done}, 24));
  adjustSize();  // For the reason that Dialog::setVisible gives.
}

void SettingsDialog::add_language_choice() {
  // Each language has its own name, so that its speakers find it whichever is in use.
  add_choice(tr("La&nguage"), "language",
             {{tr("Like the system"), QString()},
              {"Deutsch", "de"},
              {"English", "en"},
              {"Español", "es"},
              {"简体中文", "zh_CN"}},
             shown(workspace_.preferences().language), [](Preferences& p, const QVariant& value) {
               p.language = value.toString().toStdString();
             });
  add_note(
      tr("It changes at the next start. The translations were made by a language model, and no "
         "native speaker has read them."));
}

void SettingsDialog::add_gpu_choices() {
  const Preferences& now = workspace_.preferences();
  add_choice(tr("&Encrypt on"), "engine",
             {{tr("The GPU for all but small files"), static_cast<int>(EngineChoice::prefer_gpu)},
              {tr("Whatever is fastest"), static_cast<int>(EngineChoice::automatic)},
              {tr("Only the GPU"), static_cast<int>(EngineChoice::gpu)},
              {tr("Only the CPU"), static_cast<int>(EngineChoice::cpu)}},
             static_cast<int>(now.engine), [](Preferences& p, const QVariant& value) {
               p.engine = static_cast<EngineChoice>(value.toInt());
             });
  list_cards(add_choice(tr("Graphics &card"), "card", {{tr("GPU %1").arg(now.device), now.device}},
                        now.device,
                        [](Preferences& p, const QVariant& value) { p.device = value.toInt(); }));
  std::vector<Option> kernels;
  for (const bench::VariantInfo& variant : bench::catalog()) {
    // Reverse the catalog, which ends with the fastest kernel.
    if (!variant.label.empty())
      kernels.insert(kernels.begin(), {shown_kernel_text(variant.label), shown(variant.id)});
  }
  add_choice(
      tr("&Method on the GPU"), "kernel", kernels, shown(now.kernel),
      [](Preferences& p, const QVariant& value) { p.kernel = value.toString().toStdString(); });
}

void SettingsDialog::add_note(const QString& text) {
  QLabel* note = make_note(text);
  note->setFixedWidth(kFieldDigits * fontMetrics().horizontalAdvance('0'));
  note->setFixedHeight(note->heightForWidth(note->width()) + kGap / 2);
  note->setAlignment(Qt::AlignTop);
  form_->addRow(QString(), note);
}

void SettingsDialog::add_archive_choices() {
  const Preferences& now = workspace_.preferences();
  std::vector<Option> times{{tr("After 5 idle minutes"), 5},
                            {tr("After 30 idle minutes"), 30},
                            {tr("After 2 idle hours"), 120},
                            {tr("Not for being idle"), 0}};
  if (std::ranges::count(times, QVariant(now.lock_minutes), &Option::second) == 0)
    times.emplace_back(tr("After %1 min idle").arg(now.lock_minutes), now.lock_minutes);
  add_choice(tr("&Lock open archives"), "lockTime", times, now.lock_minutes,
             [](Preferences& p, const QVariant& value) { p.lock_minutes = value.toInt(); });
  add_note(tr(
      "They also lock when you quit, when the screen locks, and when the computer goes to sleep."));
  add_choice(tr("&Recent archives"), "recentArchives",
             {{tr("Remember where they are"), true}, {tr("Remember none"), false}},
             now.remembers_archives, [](Preferences& p, const QVariant& value) {
               p.remembers_archives = value.toBool();
               if (!p.remembers_archives) p.recent_archives.clear();
             });
}

QComboBox* SettingsDialog::add_choice(const QString& label, const QString& name,
                                      const std::vector<Option>& options, const QVariant& current,
                                      void (*store)(Preferences&, const QVariant&)) {
  QComboBox* choice = make_choice(without_mnemonic(label), name);
  for (const auto& [text, value] : options) choice->addItem(text, value);
  choice->setCurrentIndex(choice->findData(current));
  connect(choice, &QComboBox::activated, this, [this, choice, store] {
    Preferences preferences = workspace_.preferences();
    store(preferences, choice->currentData());
    workspace_.set_preferences(preferences);
  });
  form_->addRow(label, choice);
  return choice;
}

void SettingsDialog::list_cards(QComboBox* cards) {
  workspace_.list_devices(cards, [cards](const DeviceList& list) {
    for (const DeviceInfo& device : list.devices) {
      const QString text = tr("GPU %1: %2").arg(device.index).arg(shown(device.name));
      const int row = cards->findData(device.index);
      if (row < 0) {
        cards->addItem(text, device.index);
      } else {
        cards->setItemText(row, text);
      }
    }
    if (!list.why_none) return;
    cards->setItemText(0, tr("None"));
    set_tooltip(cards, explanation(*list.why_none));
    cards->setEnabled(false);
  });
}

}  // namespace warpseal::ui
