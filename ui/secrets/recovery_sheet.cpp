#include "ui/secrets/recovery_sheet.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QDate>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace warpseal::ui {

void print_recovery_sheet(const RecoveryKey& key, const Paths& items, QPagedPaintDevice& paper) {
  constexpr size_t kMaxNames = 8;
  QStringList names;
  for (size_t i = 0; i < std::min(items.size(), kMaxNames); ++i)
    names << shown_name(items[i]).left(80).toHtmlEscaped();
  if (items.size() > kMaxNames) names << QObject::tr("and %L1 more").arg(items.size() - kMaxNames);

  if (names.isEmpty()) names << QString(50, '_');

  QTextDocument sheet;
  sheet.setDefaultStyleSheet("body { font-size: 15px; } h2 { margin-top: 26px; }");
  const auto element = [](const char* tag, const QString& html) {
    return QString("<%1>%2</%1>").arg(tag, html);
  };
  const QString key_box =
      "<table border=1 cellspacing=0 cellpadding=12 width='100%'><tr>"
      "<td align=center style='font-family: monospace, Consolas; font-size: 14px'>" +
      element("b", shown(text_of(key.text()))) + "</table>";
  const QStringList steps{
      QObject::tr(
          "Drop the .wseal file on Warpseal's Files page, or on open-wseal.html in a browser."),
      QObject::tr("Type the whole key where the passphrase goes, and decrypt."),
      QObject::tr("To set a new passphrase instead, drop the file on Warpseal, and choose Keys.")};
  const QStringList parts{
      element("h1", QObject::tr("Warpseal recovery sheet")),
      element("p", QObject::tr(
                       "This key opens encrypted .wseal files without their passphrase. Anyone who "
                       "has it can read them. Keep it somewhere safe, and apart from the files.")),
      element("h2", QObject::tr("The key")),
      key_box,
      element("p", QObject::tr(
                       "Case, spaces and hyphens do not matter. It has no digits 0, 1, 8 or 9.")),
      element("h2", QObject::tr("What it is for")),
      element(
          "p",
          QObject::tr("It was made on %1, for:").arg(QDate::currentDate().toString(Qt::ISODate))),
      element("p", names.join("<br>")),
      element("p", "<br>" + QObject::tr("The files are kept at: %1").arg(QString(50, '_'))),
      element("h2", QObject::tr("How to use it")),
      element("ol", "<li>" + steps.join("<li>"))};
  sheet.setHtml(element("body", parts.join(QString())));
  // It is set at a fixed width, and scaled to the paper.
  constexpr double kWidth = 700;
  sheet.setTextWidth(kWidth);
  paper.setPageMargins({18, 18, 18, 18}, QPageLayout::Millimeter);
  QPainter painter(&paper);
  painter.scale(paper.width() / kWidth, paper.width() / kWidth);
  QAbstractTextDocumentLayout::PaintContext ink;
  ink.palette.setColor(QPalette::Text, Qt::black);  // Whatever the theme.
  sheet.documentLayout()->draw(&painter, ink);
}

SecretBytes recovery_sheet_pdf(const RecoveryKey& key, const Paths& items) {
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(QObject::tr("Warpseal recovery sheet"));
  print_recovery_sheet(key, items, writer);
  return {buffer.data().begin(), buffer.data().end()};
}

}  // namespace warpseal::ui
