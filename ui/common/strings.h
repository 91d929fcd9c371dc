// Between the core's bytes and Qt's strings. A path stays bytes, since it need not be UTF-8.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <QString>

#include "core/base/error.h"

class QMimeData;

namespace warpseal::ui {

using Paths = std::vector<std::filesystem::path>;

/// For display only: control characters and stray bytes are escaped.
QString shown(std::string_view text);
QString shown_name(const std::filesystem::path& path);

/// With "~" for the home folder.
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

std::filesystem::path to_path(const QString& name);

/// The local files of a drop or a paste.
Paths paths_in(const QMimeData& data);

}  // namespace warpseal::ui
