#pragma once

#include <filesystem>
#include <utility>

#include <QObject>

namespace warpseal::ui {

/// What the window asks of the desktop around it. No call waits for an answer.
class Desktop : public QObject {
  Q_OBJECT

 public:
  /// For the program's start, once its arguments are absolute paths.
  static void initialize();
  /// First called before any theme is applied, while the palette is still the system's.
  static Desktop& instance();

  [[nodiscard]] bool prefers_dark() const { return prefers_dark_; }
  void set_prefers_dark(bool dark) {
    if (std::exchange(prefers_dark_, dark) != dark) Q_EMIT scheme_changed();
  }

  /// Whether a file without one opens in no program.
  static bool needs_extensions();
  /// "Trash" or "Recycle Bin".
  static QString trash_name();
  /// Says where an original is that has been sent there.
  static QString trash_reminder();
  /// In whatever program the desktop has for it. False if there is none.
  static bool open(const std::filesystem::path& path);
  static void show_in_folder(const std::filesystem::path& path);
  /// Draws the eye to `window`, and shows the words where the desktop takes any.
  static void notify(QWidget* window, const QString& title, const QString& body);

 Q_SIGNALS:
  void scheme_changed();

 private:
  Desktop();

  bool prefers_dark_;
};

}  // namespace warpseal::ui
