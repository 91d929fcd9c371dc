#pragma once

#include <QFrame>

namespace warpseal::ui {

/// The card at a page's right: sections that scroll on a small screen, above a button that does
/// not.
QFrame* make_side_panel(std::initializer_list<QWidget*> sections, QWidget* primary_button);

}  // namespace warpseal::ui
