#pragma once

#include <QListWidget>

#include "ui/people/address_book.h"
#include "ui/widgets/parts.h"

namespace warpseal::ui {

/// Lets the user tick the people whose keys are to open a file.
class PeoplePicker : public QWidget {
  Q_OBJECT

 public:
  PeoplePicker(AddressBook& book, const QString& prefix);

  /// Returns the ticked people as recipients. If there are none, it says so and returns nullopt.
  std::optional<Credentials> credentials();
  void forget();

 private:
  [[nodiscard]] std::vector<std::string> ticked() const;
  void list(const std::vector<std::string>& ticked);
  void refresh();

  AddressBook& book_;
  QListWidget* list_ = new QListWidget;
  QLabel* message_;
};

/// Asks for a name and a public key, and adds them to the book. `added` gets the key.
void add_contact(QWidget* parent, AddressBook& book,
                 const std::function<void(const std::string&)>& added = {});

}  // namespace warpseal::ui
