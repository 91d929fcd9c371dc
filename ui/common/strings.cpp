#include "ui/common/strings.h"

#include <QFile>
#include <QMimeData>
#include <QUrl>

#include "core/base/text.h"

namespace warpseal::ui {

QString shown(std::string_view text) {
  return QString::fromStdString(printable(text));
}

QString shown_name(const std::filesystem::path& path) {
  return shown((path.has_filename() ? path.filename() : path).native());
}

QString plain_tooltip(const QString& text) {
  return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString sentence(QString text) {
  if (text.isEmpty()) return text;
  text[0] = text[0].toUpper();
  return text.endsWith('.') || text.endsWith('?') ? text : text + '.';
}

QString explanation(const Error& error, const std::filesystem::path& known_file) {
  const bool needs_name = !error.file().empty() && error.file() != known_file.native();
  const QString cause = needs_name ? shown_name(error.file()) + ": " + shown(error.cause()) + '.'
                                   : sentence(shown(error.cause()));
  return error.hint().empty() ? cause : cause + ' ' + shown(error.hint());
}

QByteArray resource_bytes(const QString& name) {
  QFile file(":/" + name);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

std::filesystem::path to_path(const QString& name) {
  return QFile::encodeName(name).toStdString();
}

Paths paths_in(const QMimeData& data) {
  Paths paths;
  for (const QUrl& url : data.urls()) {
    if (!url.isLocalFile()) continue;
    const QByteArray encoded = url.path(QUrl::FullyEncoded).toLatin1();
    paths.emplace_back(QByteArray::fromPercentEncoding(encoded).toStdString());
  }
  if (data.hasUrls()) return paths;
  for (const QString& line : data.text().split('\n')) {
    if (line.startsWith('/'))
      paths.push_back(to_path(line.endsWith('\r') ? line.chopped(1) : line));
  }
  return paths;
}

}  // namespace warpseal::ui
