#pragma once

#include <QFrame>

namespace warpseal::ui {

/// The card at a page's right: sections that scroll on a small screen, above a button that does
/// not.
QFrame* make_side_panel(std::initializer_list<QWidget*> sections, QWidget* primary_button);

/// A column of widgets, each with its share of the height, and the side panel.
void lay_out_page(QWidget* page, std::initializer_list<std::pair<QWidget*, int>> column,
                  QFrame* side_panel);

}  // namespace warpseal::ui
