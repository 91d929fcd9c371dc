// These functions draw resources/icons. Windows has no Qt Svg, so it uses PNGs made by the build.
#pragma once

#include <QPainter>

namespace warpseal::ui {

/// Returns the extension under which a style sheet finds the drawings.
QString drawing_extension();

/// Paints a drawing as large as fits in `area`, with `color` wherever it says "currentColor".
void paint_drawing(QPainter& painter, const QRect& area, const QString& name, const QColor& color);

}  // namespace warpseal::ui
