#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollArea>
#include <QTableView>

#include "ui/common/strings.h"

namespace warpseal::ui {

QLabel* make_label(const QString& text, const QString& name) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setObjectName(name);
  return label;
}

QLabel* make_heading(const QString& text, double scale) {
  QLabel* label = make_label(text);
  QFont font = label->font();
  font.setBold(true);
  font.setPointSizeF(font.pointSizeF() * scale);
  label->setFont(font);
  return label;
}

QLabel* make_note(const QString& text, const QString& name) {
  QLabel* label = make_label(text, name);
  label->setProperty("ink", "muted");
  label->setWordWrap(true);
  return label;
}

void set_note(QLabel* note, const QString& text, Tone tone) {
  note->setText(text);
  note->setVisible(!text.isEmpty());
  set_style_property(note, "ink", tone == Tone::neutral ? "muted" : tone_name(tone));
}

QPushButton* make_button(const QString& text, const QString& name) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setAutoDefault(false);
  return button;
}

QPushButton* make_flat_button(const QString& text, const QString& name) {
  QPushButton* button = make_button(text, name);
  button->setFlat(true);
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

QPushButton* make_primary_button(const QString& text, const QString& name) {
  QPushButton* button = make_button(text, name);
  button->setProperty("primary", true);
  return button;
}

QCheckBox* make_check_box(const QString& text, const QString& name, const QString& help) {
  auto* box = new QCheckBox(text);
  box->setObjectName(name);
  box->setToolTip(plain_tooltip(help));
  box->setAccessibleDescription(help);
  return box;
}

QComboBox* make_choice(const QString& spoken_name, const QString& name) {
  auto* choice = new QComboBox;
  choice->setObjectName(name);
  choice->setAccessibleName(spoken_name);
  return choice;
}

QTableView* make_table(const QString& spoken_name, const QString& name) {
  auto* table = new QTableView;
  table->setObjectName(name);
  table->setAccessibleName(spoken_name);
  table->setSelectionBehavior(QAbstractItemView::SelectRows);
  table->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table->setTabKeyNavigation(false);
  table->setShowGrid(false);
  table->setWordWrap(false);
  table->verticalHeader()->hide();
  table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 12);
  table->horizontalHeader()->setHighlightSections(false);
  table->horizontalHeader()->setStretchLastSection(true);
  return table;
}

QFrame* make_card(QLayout* content, int margin) {
  auto* card = new QFrame;
  card->setProperty("card", true);
  content->setContentsMargins(margin, margin, margin, margin);
  card->setLayout(content);
  return card;
}

QHBoxLayout* make_row(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* row = new QHBoxLayout;
  row->setSpacing(spacing);
  for (QWidget* widget : widgets) {
    widget != nullptr ? row->addWidget(widget) : row->addStretch();
  }
  return row;
}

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
