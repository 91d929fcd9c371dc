#include "ui/common/strings.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLocale>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

#include "core/base/text.h"
#include "core/jobs/inspect.h"
#include "ui/common/messages.h"

namespace warpseal::ui {
namespace {

// Qt has no English plural forms of its own, and returns the source text where it has no
// translation.
std::string translated(const Sentence& sentence, uint64_t count) {
  constexpr const char* kContext = "warpseal::msg";
  if (sentence.singular == nullptr)
    return QCoreApplication::translate(kContext, sentence.text).toStdString();
  const int number = static_cast<int>(std::min<uint64_t>(count, INT_MAX));
  const QString text = QCoreApplication::translate(kContext, sentence.text, nullptr, number);
  const bool is_untranslated =
      text == QString(sentence.text).replace("%n", QString::number(number));
  return is_untranslated ? in_english(sentence, count) : text.toStdString();
}

}  // namespace

QString with_full_stop(const QString& text) {
  if (text.isEmpty() || QString(".?。？").contains(text.back())) return text;
  //: Ends a sentence.
  return QObject::tr("%1.").arg(text);
}

QString labelled(const QString& label, const QString& text) {
  return QObject::tr("%1: %2").arg(label, text);
}

QString shown(std::string_view text) {
  return QString::fromStdString(printable(text));
}

QString shown(const Message& message) {
  return shown(message.text(translated));
}

QStringList shown_lines(const Messages& lines) {
  QStringList list;
  for (const Message& line : lines) list << shown(line);
  return list;
}

QString shown(const Message::Argument& argument) {
  return shown(argument.text(translated));
}

QString shown_figure(std::string_view figure) {
  return shown(figure).replace('.', QLocale().decimalPoint());
}

QString shown_kernel_text(const std::string& english) {
  return QCoreApplication::translate("warpseal::kernels", english.c_str());
}

// Chinese names the letter in brackets after the words.
QString without_mnemonic(QString label) {
  return label.remove(QRegularExpression(R"(\(&.\)|&)"));
}

QString listed(const QStringList& parts) {
  //: Stands between the items of a list.
  return parts.join(QObject::tr(", "));
}

QString shown_name(const std::filesystem::path& path) {
  return shown(path_bytes(path.has_filename() ? path.filename() : path));
}

QString shown_path(const std::filesystem::path& path) {
  QString text = shown(path_bytes(path));
  const QString home = QDir::homePath();
  return text.startsWith(home + '/') ? text.replace(0, home.size(), '~') : text;
}

QStringList shown_lines(const std::vector<std::string>& lines) {
  QStringList list;
  for (const std::string& line : lines) list << shown(line);
  return list;
}

QString plain_tooltip(const QString& text) {
  return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString sentence(QString text) {
  if (text.isEmpty()) return text;
  text[0] = text[0].toUpper();
  return with_full_stop(text);
}

QString explanation(const Error& error, const std::filesystem::path& known_file) {
  const std::filesystem::path file = path_from_bytes(error.file());
  const bool needs_name = !file.empty() && file != known_file;
  const QString cause = needs_name
                            ? with_full_stop(labelled(shown_name(file), shown(error.cause())))
                            : sentence(shown(error.cause()));
  return error.hint() ? cause + ' ' + shown(*error.hint()) : cause;
}

QByteArray resource_bytes(const QString& name) {
  QFile file(":/" + name);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray read_small_file(const std::filesystem::path& path, uint64_t most_bytes) {
  const File file = Location(path).open();
  const FileStatus status = file.status();
  if (!status.is_regular() || status.size > most_bytes)
    throw Error(msg::not_a_small_file).about(path_bytes(path));
  Bytes content(status.size);
  content.resize(file.read_at(0, content));
  return QByteArray::fromStdString(std::string(text_of(content)));
}

Paths paths_in(const QMimeData& data) {
  Paths paths;
  for (const QUrl& url : data.urls()) {
    if (url.isLocalFile()) paths.push_back(path_in_url(url));
  }
  if (data.hasUrls()) return paths;
  for (QString line : data.text().split('\n')) {
    if (line.endsWith('\r')) line.chop(1);
    // Explorer's "Copy as path" puts quotes around each path.
    if (line.size() > 1 && line.startsWith('"') && line.endsWith('"'))
      line = line.sliced(1).chopped(1);
    if (to_path(line).has_root_directory()) paths.push_back(to_path(line));
  }
  return paths;
}

}  // namespace warpseal::ui
