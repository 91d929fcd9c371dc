// The pieces that pages are laid out from.
#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "ui/common/theme.h"

class QCheckBox;
class QComboBox;
class QTableView;

namespace warpseal::ui {

constexpr int kGap = 12;

QLabel* make_label(const QString& text = {}, const QString& name = {});
QLabel* make_heading(const QString& text, double scale = 1);

/// Muted, and wrapped to its width.
QLabel* make_note(const QString& text = {}, const QString& name = {});

/// Colours a note by tone, and hides it while it is empty.
void set_note(QLabel* note, const QString& text, Tone tone = Tone::neutral);

QPushButton* make_button(const QString& text, const QString& name);
QPushButton* make_flat_button(const QString& text, const QString& name);
QPushButton* make_primary_button(const QString& text, const QString& name);
QCheckBox* make_check_box(const QString& text, const QString& name, const QString& help);
QComboBox* make_choice(const QString& spoken_name, const QString& name);
QTableView* make_table(const QString& spoken_name, const QString& name);

QFrame* make_card(QLayout* content, int margin = kGap);

/// Side by side. A null widget is a stretch.
QHBoxLayout* make_row(std::initializer_list<QWidget*> widgets, int spacing = 8);

/// The card at a page's right: sections that scroll on a small screen, above a button that does
/// not.
QFrame* make_side_panel(std::initializer_list<QWidget*> sections, QWidget* primary_button);

/// A column of widgets, each with its share of the height, and the side panel.
void lay_out_page(QWidget* page, std::initializer_list<std::pair<QWidget*, int>> column,
                  QFrame* side_panel);

}  // namespace warpseal::ui
