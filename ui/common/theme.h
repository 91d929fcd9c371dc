#pragma once

#include <optional>

#include <QColor>
#include <QIcon>
#include <QObject>

namespace warpseal::ui {

enum class Tone { neutral, good, warning, bad };

struct Colors {
  QColor window, surface, border, outline;
  QColor text, muted, disabled;
  QColor accent, accent_fill, tint;
  QColor good, warning, bad;
  QColor gpu, cpu, reading, writing;

  [[nodiscard]] QColor of(Tone tone) const;
};

/// Sets the application's palette and style sheet, light or dark.
class Theme : public QObject {
  Q_OBJECT

 public:
  static Theme& instance();

  void apply(bool dark);
  [[nodiscard]] const Colors& colors() const { return colors_; }

 Q_SIGNALS:
  void changed();

 private:
  Theme();

  Colors colors_;
  std::optional<bool> is_dark_;
};

inline const Colors& colors() {
  return Theme::instance().colors();
}

/// Returns an icon of resources/icons, which is drawn at any scale in the current theme's `color`.
QIcon themed_icon(const QString& name, QColor Colors::*color = &Colors::muted);
QIcon tone_icon(Tone tone);

/// Sets a property that the style sheet selects on, and restyles the widget.
void set_style_property(QWidget* widget, const char* name, const QVariant& value);

/// Returns the style sheet's word for a tone.
const char* tone_name(Tone tone);

}  // namespace warpseal::ui
