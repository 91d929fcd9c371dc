// The self-contained installer's window. Its arguments are the install script and the usual folder.

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>

#include "script_messages.h"
#include "ui/common/fallback_font.h"
#include "ui/common/language.h"
#include "ui/common/style.h"

namespace warpseal::setup {
namespace {

constexpr int kWidth = 580;
constexpr int kMargin = 24;
// A second copy of Warpseal gives a line for each menu entry.
constexpr int kMostLines = 3;

struct Sign {
  const char* drawing;
  QRgb color;  // It must show on a light and on a dark desktop.
};
constexpr Sign kNote{":/icons/info.svg", 0x6572ee};
constexpr Sign kDone{":/icons/done.svg", 0x1f9a62};
constexpr Sign kFailed{":/icons/failed.svg", 0xdd4652};

QPixmap picture_of(const Sign& sign) {
  QPixmap picture = QIcon(sign.drawing).pixmap(22);
  QPainter painter(&picture);
  painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
  painter.fillRect(picture.rect(), QColor(sign.color));
  painter.end();
  return picture;
}

QLabel* paragraph(const QString& text = {}) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setWordWrap(true);
  label->setMinimumWidth(1);  // A long path must not widen the window.
  return label;
}

class SetupWindow : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(SetupWindow)

 public:
  SetupWindow(QString script, const QString& usual_folder, bool is_translated)
      : script_(std::move(script)), folder_(new QLineEdit(usual_folder)) {
    setWindowTitle(tr("Warpseal Setup"));
    auto* body = new QVBoxLayout;
    body->setContentsMargins(kMargin, 20, kMargin, 18);
    body->setSpacing(16);
    body->addWidget(make_choices());
    body->addLayout(make_status());
    body->addWidget(progress_);
    body->addStretch();
    if (is_translated) body->addWidget(make_translation_note());
    body->addLayout(make_buttons());
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(make_heading());
    page->addLayout(body, 1);

    progress_->setRange(0, 0);
    progress_->setAccessibleName(tr("Installing…"));
    progress_->hide();
    connect(&installer_, &QProcess::finished, this, &SetupWindow::conclude);
    setMinimumWidth(kWidth);
    show_status(kNote,
                tr("Warpseal is installed for you alone, and needs no administrator. Your files, "
                   "key pair and settings are kept."));
    go_->setFocus();
  }

  void reject() override {
    if (installer_.state() == QProcess::NotRunning) QDialog::reject();
  }

 private:
  static QWidget* make_heading() {
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(64));
    icon->setAccessibleName(tr("Warpseal Setup"));
    auto* name = new QLabel(tr("Install Warpseal %1").arg(QApplication::applicationVersion()));
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 1.7);
    large.setBold(true);
    name->setFont(large);

    auto* heading = new QWidget;
    heading->setBackgroundRole(QPalette::Base);
    heading->setAutoFillBackground(true);
    auto* grid = new QGridLayout(heading);
    grid->setContentsMargins(kMargin, 18, kMargin, 18);
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(2);
    grid->addWidget(icon, 0, 0, 2, 1);
    grid->addWidget(name, 0, 1, Qt::AlignBottom);
    grid->addWidget(new QLabel(tr("Encrypt files and folders")), 1, 1, Qt::AlignTop);
    grid->setColumnStretch(1, 1);
    return heading;
  }

  static QWidget* make_translation_note() {
    QLabel* note =
        paragraph(tr("A language model made this translation. No native speaker has read it."));
    QFont small = note->font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    note->setFont(small);
    return note;
  }

  QWidget* make_choices() {
    auto* label = new QLabel(tr("&Folder"));
    label->setBuddy(folder_);
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    menu_->setChecked(true);
    association_->setChecked(true);
    auto* grid = new QGridLayout(choices_);
    grid->setContentsMargins({});
    grid->setSpacing(10);
    grid->addWidget(label, 0, 0);
    grid->addWidget(folder_, 0, 1);
    grid->addWidget(browse, 0, 2);
    grid->addWidget(menu_, 1, 1, 1, 2);
    grid->addWidget(association_, 2, 1, 1, 2);

    connect(folder_, &QLineEdit::textChanged, this,
            [this](const QString& text) { go_->setEnabled(!text.trimmed().isEmpty()); });
    connect(browse, &QPushButton::clicked, this, [this] {
      const QString chosen = QFileDialog::getExistingDirectory(this, tr("Choose a Folder"));
      if (!chosen.isEmpty()) folder_->setText(QDir(chosen).filePath("warpseal"));
    });
    return choices_;
  }

  QLayout* make_status() {
    status_icon_->setAccessibleName(tr("Status"));
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    status_->setFocusPolicy(Qt::StrongFocus);
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(status_icon_, 0, Qt::AlignTop);
    row->addWidget(status_, 1);
    return row;
  }

  QLayout* make_buttons() {
    go_->setDefault(true);
    connect(close_, &QPushButton::clicked, this, &SetupWindow::reject);
    connect(go_, &QPushButton::clicked, this, [this] { is_installed_ ? launch() : install(); });
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addStretch();
    row->addWidget(close_);
    row->addWidget(go_);
    return row;
  }

  QString folder() const {
    return QDir::home().absoluteFilePath(folder_->text().remove(QRegularExpression("^~/")));
  }

  // Qt 6.4 passes no alert on to a screen reader, which does read whatever takes the focus.
  void show_status(const Sign& sign, const QString& text) {
    status_icon_->setPixmap(picture_of(sign));
    status_->clearFocus();
    status_->setText(text);
    status_->setFocus();
    layout()->activate();
    setFixedHeight(std::max(isVisible() ? height() : 0, heightForWidth(kWidth)));
  }

  void set_busy(bool is_busy) {
    choices_->setEnabled(!is_busy && !is_installed_);
    close_->setEnabled(!is_busy);
    go_->setEnabled(!is_busy);
    progress_->setVisible(is_busy);
  }

  void install() {
    QStringList arguments{"--quiet", "--prefix", folder()};
    if (!menu_->isChecked()) arguments << "--no-menu";
    if (!association_->isChecked()) arguments << "--no-association";
    set_busy(true);
    show_status(kNote, tr("Installing…"));
    installer_.start(script_, arguments);
  }

  void conclude(int exit_code) {
    is_installed_ = exit_code == 0;
    QStringList lines = script_lines();
    if (is_installed_) {
      lines = lines.first(std::min<qsizetype>(lines.size(), kMostLines));
      lines.prepend(tr("Warpseal is installed. To remove it, run %1").arg(folder() + "/uninstall"));
      close_->setText(tr("Close"));
      go_->setText(tr("&Open Warpseal"));
    } else {
      // The last line is the one that stopped the script.
      const QString last = lines.value(lines.size() - 1);
      lines = QStringList{tr("Warpseal could not be installed."), last};
    }
    set_busy(false);
    show_status(is_installed_ ? kDone : kFailed, lines.join('\n'));
  }

  QStringList script_lines() {
    QStringList lines = QString(installer_.readAllStandardError()).split('\n', Qt::SkipEmptyParts);
    for (QString& line : lines) {
      if (const QString known = translate_script_line(line); !known.isEmpty()) {
        line = known;
      } else if (!is_installed_) {
        line =
            tr("Choose a folder of your own, on a drive with enough room. Details: %1").arg(line);
      }
    }
    return lines;
  }

  void launch() {
    QProcess::startDetached(folder() + "/bin/warpseal-gui", {}, QDir::homePath());
    accept();
  }

  QString script_;
  QLineEdit* folder_;
  QWidget* choices_ = new QWidget;
  QCheckBox* menu_ = new QCheckBox(tr("Add Warpseal to the &menus"));
  QCheckBox* association_ = new QCheckBox(tr("Open .wseal files &with Warpseal"));
  QLabel* status_icon_ = new QLabel;
  QLabel* status_ = paragraph();
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* close_ = new QPushButton(tr("Cancel"));
  QPushButton* go_ = new QPushButton(tr("&Install"));
  QProcess installer_;
  bool is_installed_ = false;
};

}  // namespace
}  // namespace warpseal::setup

int main(int count, char** values) {
  // X11 takes the window's class from the first, and Wayland its app id from the second.
  QApplication::setApplicationName("warpseal-setup");
  QApplication::setDesktopFileName("warpseal-setup");
  QApplication::setApplicationVersion(WARPSEAL_VERSION);
  QApplication application(count, values);
  QApplication::setStyle(new warpseal::ui::Style);
  QApplication::setWindowIcon(QIcon(":/setup.svg"));
  warpseal::ui::load_fallback_font();
  const QString language = warpseal::ui::best_language();
  warpseal::ui::speak(language, &application);
  const QStringList arguments = QApplication::arguments();
  warpseal::setup::SetupWindow window(arguments.value(1), arguments.value(2), language != "en");
  window.show();
  return QApplication::exec();
}
