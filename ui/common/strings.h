// These functions convert the core's bytes to Qt's strings. A path is never kept as a QString,
// which cannot hold every name.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <QString>

#include "core/base/error.h"
#include "ui/platform/paths.h"

class QMimeData;

namespace warpseal::ui {

/// Returns `text` with control characters and invalid bytes escaped. Use it only for display.
QString shown(std::string_view text);
/// These give the core's messages in the user's language, escaped likewise.
QString shown(const Message& message);
QString shown(const Message::Argument& argument);
QStringList shown_lines(const Messages& lines);
/// Returns one of the core's figures with the decimal mark of the user's region.
QString shown_figure(std::string_view figure);
/// Translates a variant's label or explanation.
QString shown_kernel_text(const std::string& english);
/// Returns a label without the mark of its letter for Alt.
QString without_mnemonic(QString label);
/// Returns "a, b, c" and "label: text", with the marks of the user's language.
QString listed(const QStringList& parts);
QString labelled(const QString& label, const QString& text);
QString shown_name(const std::filesystem::path& path);

/// Returns the path for display, with "~" for the home folder on systems whose paths use slashes.
QString shown_path(const std::filesystem::path& path);
QStringList shown_lines(const std::vector<std::string>& lines);

/// Returns a tooltip that shows `text` literally, even if it looks like markup.
QString plain_tooltip(const QString& text);

/// Returns `text` with a full stop, unless it ends in one or in a question mark.
QString with_full_stop(const QString& text);
/// Does the same, and gives it a capital first letter.
QString sentence(QString text);

/// Returns the error's cause and hint, led by the file's name unless that is `known_file`.
QString explanation(const Error& error, const std::filesystem::path& known_file = {});

/// Returns the content of a file of resources/, or nothing if there is no such file.
QByteArray resource_bytes(const QString& name);

/// Returns the content of a regular file of at most `most_bytes`. Throws for anything else.
QByteArray read_small_file(const std::filesystem::path& path, uint64_t most_bytes = 16 << 20);

/// Returns the local paths in a drop or a paste, whether they come as URLs or as lines of text.
Paths paths_in(const QMimeData& data);

}  // namespace warpseal::ui
