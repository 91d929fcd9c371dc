#include "ui/platform/drawings.h"

#include <QPixmapCache>

#include "ui/common/strings.h"

namespace warpseal::ui {
namespace {

/// Scales a drawing down smoothly. The build renders each far larger than any screen needs.
QPixmap shrunk_drawing(const QString& name, int pixels, const QColor& color) {
  QImage image = QImage(":/icons/" + name + ".png")
                     .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                     .scaledToWidth(pixels, Qt::SmoothTransformation);
  if (resource_bytes("icons/" + name + ".svg").contains("currentColor")) {
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), color);
  }
  return QPixmap::fromImage(image);
}

}  // namespace

QString drawing_extension() {
  return "png";
}

void paint_drawing(QPainter& painter, const QRect& area, const QString& name, const QColor& color) {
  const qreal ratio = painter.device()->devicePixelRatio();
  const int side = std::min(area.width(), area.height());
  const int pixels = qRound(side * ratio);
  if (pixels <= 0) return;
  const QString key = name + color.name() + QString::number(pixels);
  QPixmap picture;
  if (!QPixmapCache::find(key, &picture))
    QPixmapCache::insert(key, picture = shrunk_drawing(name, pixels, color));
  picture.setDevicePixelRatio(ratio);
  painter.drawPixmap(area.x() + (area.width() - side) / 2, area.y() + (area.height() - side) / 2,
                     picture);
}

}  // namespace warpseal::ui
