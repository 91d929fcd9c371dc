// These functions convert between paths, Qt's strings and the core's bytes. On Linux a path is any
// bytes. On Windows it is UTF-16 with backslashes, and its bytes are UTF-8. None of them throws,
// whatever the name.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <QString>
#include <QUrl>

namespace warpseal::ui {

using Paths = std::vector<std::filesystem::path>;

std::filesystem::path to_path(const QString& name);
/// Returns the path in a URL that names a local file.
std::filesystem::path path_in_url(const QUrl& url);
std::filesystem::path path_from_bytes(const std::string& bytes);
std::string path_bytes(const std::filesystem::path& path);
/// Returns the absolute path for a command-line argument, which may be relative.
std::filesystem::path path_in_argument(const std::string& argument);

/// Returns where the package has put open-wseal.html.
std::filesystem::path browser_page_path();

/// Returns a regular expression for what may be typed as one file's name.
QString file_name_pattern();

}  // namespace warpseal::ui
