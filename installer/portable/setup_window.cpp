// The self-contained installer's window. Its arguments are the install script and the usual folder.

#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QRegularExpression>

#include "ui/common/fallback_font.h"

namespace {

class SetupWindow : public QDialog {
  Q_DECLARE_TR_FUNCTIONS(SetupWindow)

 public:
  SetupWindow(QString script, const QString& usual_folder)
      : script_(std::move(script)), folder_(new QLineEdit(usual_folder)) {
    setWindowTitle(tr("Install Warpseal"));
    setMinimumWidth(520);
    menu_->setChecked(true);
    association_->setChecked(true);
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    folder_->setAccessibleName(tr("Folder"));
    auto* browse = new QPushButton(tr("&Browse…"));
    auto* close = new QPushButton(tr("Close"));
    auto* place = new QHBoxLayout;
    place->addWidget(folder_);
    place->addWidget(browse);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(close);
    buttons->addWidget(go_);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(20, 20, 20, 16);
    form->setSpacing(10);
    form->addRow(tr("Folder"), place);
    form->addRow(QString(), menu_);
    form->addRow(QString(), association_);
    form->addRow(status_);
    form->addRow(buttons);
    go_->setDefault(true);

    connect(close, &QPushButton::clicked, this, &SetupWindow::reject);
    connect(go_, &QPushButton::clicked, this, [this] { is_installed_ ? launch() : install(); });
    connect(&installer_, &QProcess::finished, this, &SetupWindow::conclude);
    connect(browse, &QPushButton::clicked, this, [this] {
      const QString chosen = QFileDialog::getExistingDirectory(this);
      if (!chosen.isEmpty()) folder_->setText(chosen + "/warpseal");
    });
  }

  void reject() override {
    if (installer_.state() == QProcess::NotRunning) QDialog::reject();
  }

 private:
  QString folder() const {
    return QDir::home().absoluteFilePath(folder_->text().remove(QRegularExpression("^~/")));
  }

  void install() {
    QStringList arguments{"--quiet", "--prefix", folder()};
    if (!menu_->isChecked()) arguments << "--no-menu";
    if (!association_->isChecked()) arguments << "--no-association";
    go_->setEnabled(false);
    folder_->setEnabled(false);
    status_->setText(tr("Installing…"));
    installer_.start(script_, arguments);
  }

  void conclude(int exit_code) {
    is_installed_ = exit_code == 0;
    status_->setText(is_installed_
                         ? tr("Installed. To remove it, run %1/uninstall").arg(folder())
                         : QString(installer_.readAllStandardError()).trimmed().right(400));
    go_->setText(is_installed_ ? tr("&Launch") : tr("&Install"));
    go_->setEnabled(true);
    go_->setFocus();
    folder_->setEnabled(!is_installed_);
  }

  void launch() {
    QProcess::startDetached(folder() + "/bin/warpseal-gui", {}, QDir::homePath());
    accept();
  }

  QString script_;
  QLineEdit* folder_;
  QCheckBox* menu_ = new QCheckBox(tr("Add Warpseal to the &menus"));
  QCheckBox* association_ = new QCheckBox(tr("&Open .wseal files with Warpseal"));
  QLabel* status_ = new QLabel(tr("It is installed for you alone, and needs no administrator."));
  QPushButton* go_ = new QPushButton(tr("&Install"));
  QProcess installer_;
  bool is_installed_ = false;
};

}  // namespace

int main(int count, char** values) {
  const QApplication application(count, values);
  warpseal::ui::load_fallback_font();
  const QStringList arguments = QApplication::arguments();
  SetupWindow window(arguments.value(1), arguments.value(2));
  window.show();
  return QApplication::exec();
}
