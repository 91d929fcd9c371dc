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
  sheet.setHtml(
      QObject::tr(
          "<body><h1>Warpseal recovery sheet</h1>"
          "<p>This key opens encrypted .wseal files without their passphrase. Anyone who has it "
          "can read them. Keep it somewhere safe, and apart from the files.</p>"
          "<h2>The key</h2><table border=1 cellspacing=0 cellpadding=12 width='100%'><tr>"
          "<td align=center style='font-family: monospace, Consolas; font-size: 14px'>"
          "<b>%1</b></table>"
          "<p>Case, spaces and hyphens do not matter. It has no digits 0, 1, 8 or 9.</p>"
          "<h2>What it is for</h2><p>It was made on %2, for:</p><p>%3</p>"
          "<p style='margin-top: 24px'>The files are kept at: %4</p>"
          "<h2>How to use it</h2><ol>"
          "<li>Drop the .wseal file on Warpseal's Files page, or on open-wseal.html in a browser."
          "<li>Type the whole key where the passphrase goes, and decrypt."
          "<li>To set a new passphrase instead, do the same on Warpseal's Keys page.</ol></body>")
          .arg(shown(text_of(key.text())), QDate::currentDate().toString(Qt::ISODate),
               names.join("<br>"), QString(50, '_')));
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
