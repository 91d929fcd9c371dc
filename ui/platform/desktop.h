#pragma once

#include <filesystem>

#include <QObject>

class QDBusVariant;

namespace warpseal::ui {

/// What the window asks of the desktop around it. No call waits for an answer.
class Desktop : public QObject {
  Q_OBJECT

 public:
  /// First called before any theme is applied, while the palette is still the system's.
  static Desktop& instance();

  [[nodiscard]] bool prefers_dark() const { return prefers_dark_; }
  /// In whatever program the desktop has for it. False if there is none.
  static bool open(const std::filesystem::path& path);
  void show_in_folder(const std::filesystem::path& path);
  void notify(const QString& title, const QString& body) const;

 Q_SIGNALS:
  void scheme_changed();

 private Q_SLOTS:
  void on_setting_changed(const QString& group, const QString& key, const QDBusVariant& value);

 private:
  Desktop();

  bool has_bus_;
  bool prefers_dark_;
};

}  // namespace warpseal::ui
