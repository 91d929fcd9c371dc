#pragma once

#include <QWidget>

namespace warpseal::ui {

/// Has a screen reader say `text` at once, wherever the focus is.
void announce(QWidget* source, const QString& text);

}  // namespace warpseal::ui
