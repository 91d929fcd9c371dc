// These functions make the pieces that pages are laid out from. `name` is a widget's object name,
// and `spoken_name` is what a screen reader says.
#pragma once

#include <functional>

#include <QAction>
#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "ui/common/theme.h"

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QTableView;

namespace warpseal::ui {

constexpr int kGap = 12;

QLabel* make_label(const QString& text = {}, const QString& name = {});
QLabel* make_heading(const QString& text, double scale = 1);

/// Makes a label of muted text that wraps to its width.
QLabel* make_note(const QString& text = {}, const QString& name = {});

/// Makes a note that keeps room for `lines` lines even while empty, so that nothing below it moves.
QLabel* make_message(const QString& name, int lines);

/// Sets a note's text, and colours it by tone. News with a tone is announced.
void set_note(QLabel* note, const QString& text, Tone tone = Tone::neutral);

QPushButton* make_button(const QString& text, const QString& name);
QPushButton* make_small_button(const QString& text, const QString& name);
QPushButton* make_primary_button(const QString& text, const QString& name);
/// Makes `button` open a menu, and show that it does.
QPushButton* with_menu(QPushButton* button, const QList<QAction*>& actions);
/// Makes a strip of buttons of which one is chosen. They join `group`, numbered from 0.
QFrame* make_segments(QButtonGroup& group,
                      const std::vector<std::pair<QString, QString>>& texts_and_names);
/// Sets plain text as the tooltip, and as what a screen reader adds to the widget's name.
void set_tooltip(QWidget* widget, const QString& text);
/// Makes `button` trigger `action` and be enabled with it.
/// A button without text takes the action's.
QPushButton* follow_action(QPushButton* button, QAction* action);
QLineEdit* make_field(const QString& spoken_name, const QString& name, const QString& example = {});
/// Makes a read-only box whose text can be selected and copied.
QPlainTextEdit* make_text_view(const QString& spoken_name, const QString& name);
QCheckBox* make_check_box(const QString& text, const QString& name, const QString& help);
QComboBox* make_choice(const QString& spoken_name, const QString& name);
QTableView* make_table(const QString& spoken_name, const QString& name);

/// Wraps the cells of a table that has its model, and makes each row as tall as they need.
void fit_rows_to_text(QTableView* table);

/// Adds an entry to the view's right-click menu. Its shortcut works while the view has the focus.
QAction* add_menu_action(QWidget* view, const QString& text, const QString& name,
                         const std::function<void()>& chosen, const QKeySequence& shortcut = {});
void add_menu_separator(QWidget* view);

/// Makes `widget` keep its room while it is hidden, so that its neighbours do not move.
void keep_room_for(QWidget* widget);

QFrame* make_card(QLayout* content, int margin = kGap);

/// Lays widgets out side by side. A null widget is a stretch.
QHBoxLayout* make_row(std::initializer_list<QWidget*> widgets, int spacing = 8);

/// Lays widgets out in `holder` one above another, with no margin. A null widget is a stretch.
void stack_in(QWidget* holder, std::initializer_list<QWidget*> widgets, int spacing = 6);
QWidget* make_column(std::initializer_list<QWidget*> widgets, int spacing = 6);
/// Wraps a layout in a widget with no margin, so that a row can stand in a column.
QWidget* as_widget(QLayout* content);

}  // namespace warpseal::ui
