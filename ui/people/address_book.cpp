#include "ui/people/address_book.h"

#include <algorithm>

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

#include "core/jobs/credentials.h"
#include "core/jobs/inspect.h"
#include "ui/common/messages.h"

namespace warpseal::ui {
namespace {

std::filesystem::path book_file(const char* name) {
  return to_path(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
         "warpseal" / name;
}

void save_book_file(const std::filesystem::path& path, ByteView content, bool replace) {
  std::error_code reported_by_saving;
  create_directories(path.parent_path(), reported_by_saving);
  save_file(path, content, replace);
}

QString identity_fingerprint() {
  try {
    return QCryptographicHash::hash(read_small_file(AddressBook::identity_path()),
                                    QCryptographicHash::Sha256)
        .toHex();
  } catch (const Error&) {
    return {};
  }
}

bool has_recipient(const std::filesystem::path& file) {
  try {
    return inspect(file, {}).count(SlotType::recipient) > 0;
  } catch (const Error&) {
    return false;  // The job will say why.
  }
}

}  // namespace

AddressBook::AddressBook() {
  const std::filesystem::path path = book_file("contacts.json");
  try {
    if (name_is_taken(identity_path()) && name_is_taken(book_file("identity.pub")))
      own_key_ = read_small_file(book_file("identity.pub")).trimmed().toStdString();
    if (!name_is_taken(path)) return;
    stored_ = QJsonDocument::fromJson(read_small_file(path)).object();
    if (stored_.value("version") != 1) {
      throw Error(msg::damaged_contacts, path_bytes(path)).about(path_bytes(path));
    }
  } catch (const Error& error) {
    problem_ = error;
    stored_ = {};
  }
}

std::vector<Contact> AddressBook::contacts() const {
  std::vector<Contact> contacts;
  const QJsonArray list = stored_.value("contacts").toArray();
  for (const QJsonValue entry : list)
    contacts.push_back({entry["name"].toString(), entry["key"].toString().toStdString()});
  std::ranges::sort(contacts, {}, [](const Contact& each) { return each.name.toCaseFolded(); });
  return contacts;
}

void AddressBook::add(const Contact& contact) {
  for (const Contact& known : contacts()) {
    if (known.key == contact.key) throw Error(msg::contact_key_exists, known.name.toStdString());
    if (known.name.compare(contact.name, Qt::CaseInsensitive) == 0)
      throw Error(msg::contact_name_exists);
  }
  QJsonArray list = stored_.value("contacts").toArray();
  list.append(QJsonObject{{"name", contact.name}, {"key", QString::fromStdString(contact.key)}});
  store("contacts", list);
}

void AddressBook::remove(const QString& name) {
  const QJsonArray list = stored_.value("contacts").toArray();
  QJsonArray kept;
  for (const QJsonValue entry : list) {
    if (entry["name"] != name) kept.append(entry);
  }
  store("contacts", kept);
}

std::filesystem::path AddressBook::identity_path() {
  return book_file("identity.wseal");
}

void AddressBook::set_own_key(const std::string& recipient, ByteView locked_identity) {
  if (is_identity_damaged()) rename_to_free_name(identity_path(), numbered_name(identity_path()));
  // Restoring an identical private key only rewrites the public key, which may be missing.
  const bool is_there = name_is_taken(identity_path()) &&
                        read_small_file(identity_path()).toStdString() == text_of(locked_identity);
  if (!is_there) save_book_file(identity_path(), locked_identity, /*replace=*/false);
  save_book_file(book_file("identity.pub"), bytes_of(recipient + '\n'), /*replace=*/true);
  own_key_ = recipient;
  Q_EMIT changed();
}

bool AddressBook::is_identity_damaged() {
  try {
    return name_is_taken(identity_path()) && inspect(identity_path(), {}).is_truncated;
  } catch (const Error& error) {
    return error.kind() != ErrorKind::failure;
  }
}

bool AddressBook::is_backed_up() const {
  const QString present = identity_fingerprint();
  return stored_.value("backed_up_key").toString().toStdString() == own_key_ &&
         stored_.value("backed_up_sha256").toString(present) == present;
}

void AddressBook::note_backup() {
  store("backed_up_sha256", identity_fingerprint());
  store("backed_up_key", QString::fromStdString(own_key_));
}

void AddressBook::store(const QString& field, const QJsonValue& value) {
  if (problem_) throw Error(*problem_);
  QJsonObject next = stored_;
  next[field] = value;
  save_book_file(book_file("contacts.json"), bytes_of(QJsonDocument(next).toJson().toStdString()),
                 /*replace=*/true);
  stored_ = next;
  Q_EMIT changed();
}

void add_own_key(Credentials& credentials, const Paths& files, const PassContext& pass) {
  if (!credentials.secret.passphrase || !name_is_taken(AddressBook::identity_path()) ||
      std::ranges::none_of(files, has_recipient))
    return;
  try {
    credentials.secret.identities.emplace_back(
        unlock_identity(AddressBook::identity_path(), Keyring(credentials.secret), pass));
  } catch (...) {
    // A wrong secret is not reported, since the passphrase may be the file's and not the key's.
    const Error error = current_error();
    if (error.kind() != ErrorKind::wrong_secret && error.kind() != ErrorKind::cancelled)
      pass.progress.notice(Message(msg::own_key_unreadable, error.message()));
  }
}

}  // namespace warpseal::ui
