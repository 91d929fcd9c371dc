#pragma once

#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Makes the card at a page's right. Its sections scroll on a small screen, and its button stays.
QFrame* make_side_panel(std::initializer_list<QWidget*> sections, QPushButton* primary_button);

/// Returns `content` under a line that sets it off from the section above.
QWidget* make_section(QWidget* content);

/// Lays `page` out as a column of widgets, each with its stretch factor, beside the side panel.
void lay_out_page(QWidget* page, std::initializer_list<std::pair<QWidget*, int>> column,
                  QFrame* side_panel);

}  // namespace warpseal::ui
