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

/// The application's palette and style sheet, light or dark.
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

/// One of resources/icons, drawn at any scale in whatever that colour is at the time.
QIcon themed_icon(const QString& name, QColor Colors::*color = &Colors::muted);
QIcon tone_icon(Tone tone);

/// Sets a property that the style sheet selects on, and restyles the widget.
void set_style_property(QWidget* widget, const char* name, const QVariant& value);

/// The style sheet's word for a tone.
const char* tone_name(Tone tone);

}  // namespace warpseal::ui
