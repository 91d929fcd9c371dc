#include "ui/widgets/side_panel.h"

#include <QScrollArea>

#include "ui/widgets/parts.h"

namespace warpseal::ui {

QFrame* make_side_panel(std::initializer_list<QWidget*> sections, QWidget* primary_button) {
  auto* sheet = new QWidget;
  sheet->setObjectName("sheet");
  auto* stack = new QVBoxLayout(sheet);
  stack->setContentsMargins(kGap, kGap, kGap, 0);
  stack->setSpacing(18);
  for (QWidget* section : sections) stack->addWidget(section);
  stack->addStretch();

  auto* scroller = new QScrollArea;
  scroller->setWidget(sheet);
  scroller->setWidgetResizable(true);
  scroller->setFocusPolicy(Qt::NoFocus);
  scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  scroller->viewport()->setAutoFillBackground(false);

  QHBoxLayout* foot = make_row({primary_button});
  foot->setContentsMargins(kGap, 0, kGap, kGap);
  auto* column = new QVBoxLayout;
  column->addWidget(scroller, 1);
  column->addLayout(foot);
  QFrame* card = make_card(column, 0);
  card->setFixedWidth(std::max(310, card->fontMetrics().horizontalAdvance('0') * 38));
  return card;
}

void lay_out_page(QWidget* page, std::initializer_list<std::pair<QWidget*, int>> column,
                  QFrame* side_panel) {
  auto* stack = new QVBoxLayout;
  for (const auto& [widget, share] : column) stack->addWidget(widget, share);
  auto* row = new QHBoxLayout(page);
  row->setContentsMargins(kGap, kGap, kGap, kGap);
  row->setSpacing(kGap);
  row->addLayout(stack, 1);
  row->addWidget(side_panel);
}

}  // namespace warpseal::ui
