#pragma once

#include <filesystem>
#include <utility>

#include <QObject>

namespace warpseal::ui {

/// Gives the window the desktop's services. No call waits for an answer.
class Desktop : public QObject {
  Q_OBJECT

 public:
  /// Sets up the process. Call it at the start, after the arguments have been made absolute paths,
  /// since it may change the working folder.
  static void initialize();
  /// Returns the one instance. Call it before applying any theme, as it reads the system's palette.
  static Desktop& instance();

  [[nodiscard]] bool prefers_dark() const { return prefers_dark_; }
  void set_prefers_dark(bool dark) {
    if (std::exchange(prefers_dark_, dark) != dark) Q_EMIT scheme_changed();
  }

  /// Returns whether a file needs an extension for any program to open it.
  static bool needs_extensions();
  /// Returns "Trash" or "Recycle Bin".
  static QString trash_name();
  /// Returns the reminder that an original's plaintext is still in the trash.
  static QString trash_reminder();
  /// Opens `path` in the desktop's program for it. Returns false if there is none.
  static bool open(const std::filesystem::path& path);
  static void show_in_folder(const std::filesystem::path& path);
  /// Asks for attention to `window`, and shows a notification if the desktop supports them.
  static void notify(QWidget* window, const QString& title, const QString& body);

 Q_SIGNALS:
  void scheme_changed();

 private:
  Desktop();

  bool prefers_dark_;
};

}  // namespace warpseal::ui
