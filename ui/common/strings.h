// Between the core's bytes and Qt's strings. A path is never kept as a QString, which may lose some
// of it.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <QString>

#include "core/base/error.h"
#include "ui/platform/paths.h"

class QMimeData;

namespace warpseal::ui {

/// For display only: control characters and stray bytes are escaped.
QString shown(std::string_view text);
/// These give the core's messages in the user's language, escaped likewise.
QString shown(const Message& message);
QString shown(const Message::Argument& argument);
QStringList shown_lines(const Messages& lines);
QString shown_name(const std::filesystem::path& path);

/// With "~" for the home folder, where paths have slashes.
QString shown_path(const std::filesystem::path& path);
QStringList shown_lines(const std::vector<std::string>& lines);

/// A tooltip that Qt cannot mistake for markup.
QString plain_tooltip(const QString& text);

/// With a capital letter and a full stop.
QString sentence(QString text);

/// The cause and the hint, led by the file's name unless that is `known_file`.
QString explanation(const Error& error, const std::filesystem::path& known_file = {});

/// The content of a file of resources/.
QByteArray resource_bytes(const QString& name);

/// An ordinary file of at most a few megabytes. Throws if it is anything else.
QByteArray read_small_file(const std::filesystem::path& path);

/// The local files of a drop or a paste.
Paths paths_in(const QMimeData& data);

}  // namespace warpseal::ui
