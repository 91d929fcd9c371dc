#include "ui/widgets/side_panel.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace warpseal::ui {
namespace {

/// Scrolls up and down, and grows sideways when longer words need that.
class Scroller final : public QScrollArea {
 public:
  explicit Scroller(QWidget* sheet) {
    setWidget(sheet);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    setFixedWidth(std::max(320, fontMetrics().horizontalAdvance('0') * 40));
  }

 protected:
  bool event(QEvent* event) override {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show) {
      const int needed =
          widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
      setFixedWidth(std::max(width(), needed));
    }
    return QScrollArea::event(event);
  }
};

}  // namespace

QFrame* make_side_panel(std::initializer_list<QWidget*> sections, QPushButton* primary_button) {
  auto* sheet = new QWidget;
  sheet->setObjectName("sheet");
  auto* stack = new QVBoxLayout(sheet);
  stack->setContentsMargins(kGap, kGap, kGap, 0);
  stack->setSpacing(kGap);
  for (QWidget* section : sections) stack->addWidget(section);
  stack->addStretch();

  QObject::connect(new QShortcut(Qt::CTRL | Qt::Key_Return, primary_button), &QShortcut::activated,
                   primary_button, &QPushButton::click);
  QHBoxLayout* foot = make_row({primary_button});
  foot->setContentsMargins(kGap, 0, kGap, kGap);
  auto* column = new QVBoxLayout;
  column->addWidget(new Scroller(sheet), 1);
  column->addLayout(foot);
  return make_card(column, 0);
}

QWidget* make_section(QWidget* content) {
  auto* line = new QFrame;
  line->setProperty("rule", true);
  line->setFixedHeight(1);
  return make_column({line, content}, kGap);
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
