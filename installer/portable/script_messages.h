// The install script speaks English, for the terminal. The window translates what it says.
#pragma once

#include <QCoreApplication>
#include <QRegularExpression>

namespace warpseal::setup {

/// Returns a line of the script's in the user's language, or nothing if another program wrote it.
inline QString translate_script_line(const QString& line) {
  for (const char* message : {
           QT_TRANSLATE_NOOP(
               "install", "Choose a folder whose name has no line break and none of \" ` $ \\ %"),
           QT_TRANSLATE_NOOP("install", "%1 exists and is not Warpseal's. Choose another folder."),
           QT_TRANSLATE_NOOP("install", "Left as it is, since another copy or program made it: %1"),
       }) {
    const QString pattern = QRegularExpression::escape(message).replace("\\%1", "(.*)");
    const auto match = QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(line);
    if (match.hasMatch())
      return QCoreApplication::translate("install", message).replace("%1", match.captured(1));
  }
  return {};
}

}  // namespace warpseal::setup
