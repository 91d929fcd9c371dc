#include "ui/people/people_picker.h"

#include <algorithm>

#include <QLineEdit>

#include "core/jobs/credentials.h"
#include "ui/common/worker.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

PeoplePicker::PeoplePicker(AddressBook& book, const QString& prefix)
    : book_(book), message_(make_message(prefix + "PeopleMessage", 1)) {
  list_->setObjectName(prefix + "People");
  list_->setAccessibleName(tr("People who can open it"));
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setMinimumHeight(3 * fontMetrics().height() + 24);
  list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
  QPushButton* add = make_small_button(tr("Add a Pe&rson…"), prefix + "AddPerson");
  stack_in(this, {as_widget(make_row({make_heading(tr("Who can open it")), nullptr, add})),
                  make_card(make_row({list_}), 2), message_});
  setFocusProxy(list_);
  connect(add, &QPushButton::clicked, this, [this] {
    add_contact(this, book_, [this](const std::string& key) {
      std::vector<std::string> keys = ticked();
      keys.push_back(key);
      list(keys);
    });
  });
  connect(&book, &AddressBook::changed, this, [this] { list(ticked()); });
  connect(list_, &QListWidget::itemChanged, this, &PeoplePicker::refresh);
  forget();
}

std::optional<Credentials> PeoplePicker::credentials() {
  if (!ticked().empty()) return Credentials{.secret = {.recipients = ticked()}};
  set_note(message_, tr("Tick at least one person."), Tone::bad);
  list_->setFocus();
  return {};
}

void PeoplePicker::forget() {
  list({});
}

std::vector<std::string> PeoplePicker::ticked() const {
  std::vector<std::string> keys;
  for (int row = 0; row < list_->count(); ++row) {
    const std::string key = list_->item(row)->data(Qt::UserRole).toString().toStdString();
    if (list_->item(row)->checkState() == Qt::Checked && std::ranges::count(keys, key) == 0)
      keys.push_back(key);
  }
  return keys;
}

void PeoplePicker::list(const std::vector<std::string>& ticked) {
  std::vector<Contact> people = book_.contacts();
  if (!book_.own_key().empty()) people.insert(people.begin(), {tr("Me"), book_.own_key()});
  list_->clear();
  for (const Contact& person : people) {
    auto* item = new QListWidgetItem(shown(person.name.toStdString()));
    item->setData(Qt::UserRole, QString::fromStdString(person.key));
    item->setToolTip(plain_tooltip(shown(person.key)));
    item->setCheckState(std::ranges::count(ticked, person.key) > 0 ? Qt::Checked : Qt::Unchecked);
    list_->addItem(item);
  }
  refresh();
}

void PeoplePicker::refresh() {
  const std::vector<std::string> keys = ticked();
  const QString count =
      tr("%1 chosen.").arg(keys.size()) + ' ';  // Some may be scrolled out of sight.
  if (list_->count() == 0) {
    set_note(message_, tr("Add someone's public key, or make your own on the People page."));
  } else if (keys.empty()) {
    set_note(message_, tr("Each needs Warpseal and their own private key to open it."));
  } else if (std::ranges::count(keys, book_.own_key()) == 0) {
    set_note(message_, count + tr("Your own key is not among them."), Tone::warning);
  } else if (!book_.is_backed_up()) {
    set_note(message_, count + tr("Your key has no backup yet. Make one on the People page."),
             Tone::warning);
  } else {
    set_note(message_, count);
  }
}

void add_contact(QWidget* parent, AddressBook& book,
                 const std::function<void(const std::string&)>& added) {
  auto* dialog = new Dialog(
      parent, "contact", QObject::tr("Add a person"),
      QObject::tr("Ask them for their public key: Warpseal's People page has it, and an age or SSH "
                  "key works too. Make sure that it really came from them."));
  QLineEdit* name = make_field(QObject::tr("Name"), "contactName");
  QLineEdit* key = make_field(QObject::tr("Public key"), "contactKey",
                              QObject::tr("Public key: age1… or ssh-…"));
  QLabel* message = make_message("contactMessage", 3);
  QPushButton* add = make_primary_button(QObject::tr("Add"), "contactAdd");
  auto* worker = new Worker;
  worker->setParent(dialog);
  dialog->add(make_column({name, key, message}));
  dialog->add_buttons({nullptr, dialog->make_closer(QObject::tr("Cancel")), add});
  QObject::connect(add, &QPushButton::clicked, dialog, [=, &book] {
    const auto contact = std::make_shared<Contact>(Contact{name->text().simplified(), {}});
    if (contact->name.isEmpty()) return set_note(message, QObject::tr("Type a name."), Tone::bad);
    if (key->text().isEmpty()) return key->setFocus();
    add->setEnabled(false);
    worker->attempt(
        [contact, text = key->text().toStdString()](const std::stop_token& stop) {
          contact->key = recipient_from_text(text, stop);
        },
        [=, &book](std::optional<Error> failure) {
          add->setEnabled(true);
          if (!failure) failure = failure_of([&] { book.add(*contact); });
          if (failure) return set_note(message, explanation(*failure), Tone::bad);
          if (added) added(contact->key);
          dialog->accept();
        });
  });
  dialog->open();
}

}  // namespace warpseal::ui
