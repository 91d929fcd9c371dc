#pragma once

#include <QApplication>
#include <QFontDatabase>

namespace warpseal::ui {

/// Loads the font that the self-contained installer brings, if the system has no fonts.
inline void load_fallback_font() {
  if (!QFontDatabase::families().isEmpty()) return;
  for (const char* name : {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf"}) {
    QFontDatabase::addApplicationFont(QApplication::applicationDirPath() + "/../lib/fonts/" + name);
  }
  QApplication::setFont(QFont("DejaVu Sans", 9));
}

}  // namespace warpseal::ui
