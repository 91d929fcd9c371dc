#include "ui/common/theme.h"

#include <utility>

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QStyle>
#include <QWidget>

#include "ui/common/strings.h"
#include "ui/common/style.h"
#include "ui/platform/drawings.h"

namespace warpseal::ui {
namespace {

Colors light_colors() {
  return {.window = 0xf4f5f8,
          .surface = 0xffffff,
          .border = 0xe0e3ea,
          .outline = 0xbfc5d2,
          .text = 0x1b2030,
          .muted = 0x5b6478,
          .disabled = 0x9aa1b1,
          .accent = 0x4350d8,
          .accent_fill = 0x4350d8,
          .tint = 0xeaecfc,
          .good = 0x12784a,
          .warning = 0x8f5c00,
          .bad = 0xc02b37,
          .gpu = 0x4f5ce6,
          .cpu = 0xd9822b,
          .reading = 0x2bb5a0,
          .writing = 0xe8a838};
}

Colors dark_colors() {
  return {.window = 0x15171e,
          .surface = 0x1e212b,
          .border = 0x2f3442,
          .outline = 0x4a5165,
          .text = 0xe8eaf1,
          .muted = 0x9fa7ba,
          .disabled = 0x666e82,
          .accent = 0x939dff,
          .accent_fill = 0x515fe6,
          .tint = 0x2a2f4b,
          .good = 0x52d197,
          .warning = 0xecb752,
          .bad = 0xff858c,
          .gpu = 0x7c88fa,
          .cpu = 0xeb9c4d,
          .reading = 0x36c2ac,
          .writing = 0xe0a63f};
}

QString style_sheet_for(const Colors& c) {
  const auto faint = [](QColor color) {
    color.setAlpha(30);
    return color;
  };
  const std::initializer_list<std::pair<QString, QColor>> words{
      {"surface", c.surface},
      {"border", c.border},
      {"outline", c.outline},
      {"text", c.text},
      {"muted", c.muted},
      {"disabled", c.disabled},
      {"accent", c.accent},
      {"accentFill", c.accent_fill},
      {"accentHover", c.accent_fill.lighter(112)},
      {"tint", c.tint},
      {"good", c.good},
      {"warning", c.warning},
      {"bad", c.bad},
      {"goodTint", faint(c.good)},
      {"warningTint", faint(c.warning)},
      {"badTint", faint(c.bad)}};
  QString sheet = resource_bytes("style.qss");
  sheet.replace("@drawing", drawing_extension());
  for (const auto& [word, color] : words) {
    sheet.replace(QRegularExpression("@" + word + "\\b"), color.name(QColor::HexArgb));
  }
  return sheet;
}

QPalette palette_for(const Colors& c) {
  QPalette palette(c.surface, c.window);
  for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
    palette.setColor(role, c.text);
    palette.setColor(QPalette::Disabled, role, c.disabled);
  }
  palette.setColor(QPalette::Base, c.surface);
  palette.setColor(QPalette::AlternateBase, c.window);
  palette.setColor(QPalette::PlaceholderText, c.muted);
  palette.setColor(QPalette::Highlight, c.accent_fill);
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, c.accent);
  return palette;
}

class ThemedIconEngine final : public QIconEngine {
 public:
  ThemedIconEngine(QString name, QColor Colors::*color) : name_(std::move(name)), color_(color) {}

  void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
             QIcon::State /*state*/) override {
    paint_drawing(*painter, area, name_,
                  mode == QIcon::Disabled ? colors().disabled : colors().*color_);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap canvas(size);
    canvas.fill(Qt::transparent);
    QPainter painter(&canvas);
    paint(&painter, canvas.rect(), mode, state);
    return canvas;
  }

  [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(*this); }

 private:
  QString name_;
  QColor Colors::*color_;
};

}  // namespace

QColor Colors::of(Tone tone) const {
  if (tone == Tone::neutral) return text;
  if (tone == Tone::good) return good;
  return tone == Tone::warning ? warning : bad;
}

Theme::Theme() : colors_(light_colors()) {}

Theme& Theme::instance() {
  static Theme theme;
  return theme;
}

void Theme::apply(bool dark) {
  if (std::exchange(is_dark_, dark) == dark) return;
  colors_ = dark ? dark_colors() : light_colors();
  if (qApp->styleSheet().isEmpty()) QApplication::setStyle(new Style);
  QApplication::setPalette(palette_for(colors_));
  qApp->setStyleSheet(style_sheet_for(colors_));
  Q_EMIT changed();
}

QIcon themed_icon(const QString& name, QColor Colors::*color) {
  return QIcon(new ThemedIconEngine(name, color));
}

QIcon tone_icon(Tone tone) {
  if (tone == Tone::neutral) return themed_icon("info", &Colors::accent);
  if (tone == Tone::good) return themed_icon("done", &Colors::good);
  return tone == Tone::warning ? themed_icon("warning", &Colors::warning)
                               : themed_icon("failed", &Colors::bad);
}

void set_style_property(QWidget* widget, const char* name, const QVariant& value) {
  if (widget->property(name) == value) return;
  widget->setProperty(name, value);
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
  widget->update();
}

const char* tone_name(Tone tone) {
  if (tone == Tone::neutral) return "neutral";
  if (tone == Tone::good) return "good";
  return tone == Tone::warning ? "warning" : "bad";
}

}  // namespace warpseal::ui
