#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTableView>
#include <QTimer>

#include "ui/common/strings.h"
#include "ui/widgets/announcer.h"

namespace warpseal::ui {
namespace {

/// A button that Enter presses while it has the focus, instead of a dialog's default button.
class Button final : public QPushButton {
 public:
  using QPushButton::QPushButton;

 protected:
  void keyPressEvent(QKeyEvent* event) override {
    const bool is_enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (is_enter && !event->isAutoRepeat()) {
      click();
    } else {
      QPushButton::keyPressEvent(event);
    }
  }
};

}  // namespace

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

QLabel* make_message(const QString& name, int lines) {
  QLabel* note = make_note({}, name);
  note->setAlignment(Qt::AlignTop);
  note->setMinimumSize(1, lines * (note->fontMetrics().lineSpacing() + 1));
  return note;
}

void set_note(QLabel* note, const QString& text, Tone tone) {
  if (tone != Tone::neutral && note->isVisible() && text != note->text()) announce(note, text);
  note->setText(text);
  set_style_property(note, "ink", tone == Tone::neutral ? "muted" : tone_name(tone));
}

QPushButton* make_button(const QString& text, const QString& name) {
  auto* button = new Button(text);
  button->setObjectName(name);
  button->setAutoDefault(false);
  return button;
}

QPushButton* make_small_button(const QString& text, const QString& name) {
  QPushButton* button = make_button(text, name);
  button->setProperty("look", "small");
  button->setFocusPolicy(Qt::TabFocus);
  return button;
}

QPushButton* with_menu(QPushButton* button, const QList<QAction*>& actions) {
  button->setProperty("menu", true);
  button->setMenu(new QMenu(button));
  button->menu()->addActions(actions);
  return button;
}

QFrame* make_segments(QButtonGroup& group,
                      const std::vector<std::pair<QString, QString>>& texts_and_names) {
  auto* strip = new QFrame;
  strip->setProperty("segments", true);
  auto* row = new QHBoxLayout(strip);
  row->setContentsMargins(1, 1, 1, 1);
  row->setSpacing(0);
  for (const auto& [text, name] : texts_and_names) {
    QPushButton* button = make_small_button(text, name);
    button->setProperty("look", "segment");
    button->setFocusPolicy(Qt::StrongFocus);
    button->setCheckable(true);
    group.addButton(button, row->count());
    row->addWidget(button);
  }
  return strip;
}

void set_tooltip(QWidget* widget, const QString& text) {
  widget->setToolTip(plain_tooltip(text));
  widget->setAccessibleDescription(text);
}

QPushButton* make_primary_button(const QString& text, const QString& name) {
  QPushButton* button = make_button(text, name);
  button->setProperty("primary", true);
  return button;
}

QPushButton* follow_action(QPushButton* button, QAction* action) {
  const auto update = [button, action] { button->setEnabled(action->isEnabled()); };
  if (button->text().isEmpty()) button->setText(action->text());
  QObject::connect(action, &QAction::enabledChanged, button, update);
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  update();
  return button;
}

QLineEdit* make_field(const QString& spoken_name, const QString& name, const QString& example) {
  auto* field = new QLineEdit;
  field->setObjectName(name);
  field->setAccessibleName(spoken_name);
  field->setPlaceholderText(example.isEmpty() ? spoken_name : example);
  field->setAcceptDrops(false);
  return field;
}

QPlainTextEdit* make_text_view(const QString& spoken_name, const QString& name) {
  auto* view = new QPlainTextEdit;
  view->setObjectName(name);
  view->setAccessibleName(spoken_name);
  view->setReadOnly(true);
  view->setTabChangesFocus(true);
  view->setAcceptDrops(false);
  return view;
}

QCheckBox* make_check_box(const QString& text, const QString& name, const QString& help) {
  auto* box = new QCheckBox(text);
  box->setObjectName(name);
  set_tooltip(box, help);
  return box;
}

QComboBox* make_choice(const QString& spoken_name, const QString& name) {
  auto* choice = new QComboBox;
  choice->setObjectName(name);
  choice->setAccessibleName(spoken_name);
  choice->setAccessibleDescription(spoken_name);  // On Linux, Qt gives the chosen item as its name.
  choice->view()->setAccessibleName(spoken_name);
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

void fit_rows_to_text(QTableView* table) {
  table->setWordWrap(true);
  table->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  auto* soon = new QTimer(table);
  soon->setSingleShot(true);
  // Only the rows in sight are measured, since there may be thousands.
  QObject::connect(soon, &QTimer::timeout, table, [table] {
    for (int row = std::max(table->rowAt(0), 0);
         row < table->model()->rowCount() && table->rowViewportPosition(row) < table->height();
         ++row) {
      const int needed = static_cast<QAbstractItemView*>(table)->sizeHintForRow(row) + 8;
      table->setRowHeight(row, std::max(table->verticalHeader()->defaultSectionSize(), needed));
    }
  });
  const auto fit = [soon] { soon->start(0); };
  QObject::connect(table->model(), &QAbstractItemModel::dataChanged, table, fit);
  QObject::connect(table->verticalHeader(), &QHeaderView::sectionCountChanged, table, fit);
  QObject::connect(table->horizontalHeader(), &QHeaderView::sectionResized, table, fit);
  QObject::connect(table->verticalScrollBar(), &QScrollBar::valueChanged, table, fit);
  QObject::connect(table->verticalScrollBar(), &QScrollBar::rangeChanged, table, fit);
}

QAction* add_menu_action(QWidget* view, const QString& text, const QString& name,
                         const std::function<void()>& chosen, const QKeySequence& shortcut) {
  view->setContextMenuPolicy(Qt::ActionsContextMenu);
  QAction* action = view->addAction(text, shortcut, view, chosen);
  action->setObjectName(name);
  action->setShortcutContext(Qt::WidgetShortcut);
  return action;
}

void add_menu_separator(QWidget* view) {
  view->addAction(QString())->setSeparator(true);
}

void keep_room_for(QWidget* widget) {
  QSizePolicy policy = widget->sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  widget->setSizePolicy(policy);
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
    if (widget != nullptr) {
      row->addWidget(widget);
    } else {
      row->addStretch();
    }
  }
  return row;
}

void stack_in(QWidget* holder, std::initializer_list<QWidget*> widgets, int spacing) {
  auto* column = new QVBoxLayout(holder);
  column->setContentsMargins({});
  column->setSpacing(spacing);
  for (QWidget* widget : widgets) {
    if (widget != nullptr) {
      column->addWidget(widget);
    } else {
      column->addStretch();
    }
  }
}

QWidget* make_column(std::initializer_list<QWidget*> widgets, int spacing) {
  auto* holder = new QWidget;
  stack_in(holder, widgets, spacing);
  return holder;
}

QWidget* as_widget(QLayout* content) {
  auto* holder = new QWidget;
  content->setContentsMargins({});
  holder->setLayout(content);
  return holder;
}

}  // namespace warpseal::ui
