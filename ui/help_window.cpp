#include "ui/help_window.h"

#include <QDesktopServices>
#include <QFile>
#include <QListWidget>
#include <QTextBlock>
#include <QTextTable>

#include "ui/widgets/parts.h"

namespace warpseal::ui {

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent) {
  setObjectName("helpWindow");
  setWindowTitle(tr("Warpseal Help"));
  text_->setObjectName("helpText");
  text_->setAccessibleName(tr("The manual"));
  text_->setOpenLinks(false);
  auto* topics = new QListWidget;
  topics->setObjectName("helpTopics");
  topics->setAccessibleName(tr("Topics"));
  const std::vector<std::pair<QString, QString>> pages{
      {tr("First use"), "first-use.md"},
      {tr("Work in an encrypted folder"), "work-in-a-folder.md"},
      {tr("Send a file"), "send-a-file.md"},
      {tr("Keep an archive"), "keep-an-archive.md"},
      {tr("Compare speeds"), "compare-speeds.md"},
      {tr("The window"), "window.md"},
      {tr("Script it"), "command-line.md"},
      {tr("Security"), "security.md"},
      {tr("On Windows"), "windows.md"}};
  topics->ensurePolished();  // Otherwise its rows are measured without their padding.
  for (const auto& [title, page] : pages) topics->addItem(title);
  topics->setFixedWidth(topics->sizeHintForColumn(0) + kGap);
  constexpr const char* kLanguageNote = QT_TR_NOOP("The manual is in English.");
  QLabel* language = make_note(tr(kLanguageNote));
  language->setFixedWidth(topics->width());
  if (language->text() == kLanguageNote) language->hide();
  setLayout(make_row({make_column({topics, language}), make_card(make_row({text_}), 8)}));
  qobject_cast<QBoxLayout*>(layout())->setStretch(1, 1);
  resize(1040, 620);

  connect(topics, &QListWidget::currentRowChanged, this, [this, pages](int row) {
    if (row >= 0) show_page(pages.at(static_cast<size_t>(row)).second);
  });
  connect(text_, &QTextBrowser::sourceChanged, this, [this, pages, topics](const QUrl& source) {
    const auto found =
        std::ranges::find(pages, source.fileName(), &std::pair<QString, QString>::second);
    const QSignalBlocker quiet(topics);
    topics->setCurrentRow(static_cast<int>(found - pages.begin()));
    restyle();
  });
  connect(&Theme::instance(), &Theme::changed, text_, &QTextBrowser::reload);
  connect(text_, &QTextBrowser::anchorClicked, this, &HelpWindow::follow);
}

void HelpWindow::show_page(const QString& page) {
  text_->setSource(QUrl("qrc:/docs/" + page));
  show();
  raise();
}

void HelpWindow::follow(const QUrl& link) {
  if (link.scheme() == "https") {
    QDesktopServices::openUrl(link);
    return;
  }
  if (QFile::exists(":/docs/" + link.fileName()) && !link.fileName().isEmpty())
    show_page(link.fileName());
}

// Adds the paragraph spacing and table lines that Qt's Markdown rendering lacks.
void HelpWindow::restyle() {
  QTextDocument* document = text_->document();
  document->setDocumentMargin(kGap);
  for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
    QTextBlockFormat format = block.blockFormat();
    if (format.nonBreakableLines() || format.hasProperty(QTextFormat::BlockCodeFence) ||
        QTextCursor(block).currentTable() != nullptr)
      continue;
    format.setTopMargin(format.headingLevel() > 1 ? 22 : 0);
    format.setBottomMargin(block.textList() != nullptr ? 6 : 10);
    QTextCursor(block).setBlockFormat(format);
  }
  for (QTextFrame* frame : document->rootFrame()->childFrames()) {
    auto* table = qobject_cast<QTextTable*>(frame);
    if (table == nullptr) continue;
    QTextTableFormat format = table->format();
    format.setBorderCollapse(true);
    format.setBorder(1);
    // The default is a raised edge, whose light side does not show on white.
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(colors().outline);
    format.setCellPadding(5);
    format.setTopMargin(kGap);
    table->setFormat(format);
  }
}

}  // namespace warpseal::ui
