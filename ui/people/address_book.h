#pragma once

#include <QJsonObject>
#include <QObject>

#include "core/jobs/batch.h"
#include "ui/common/strings.h"

namespace warpseal::ui {

struct Contact {
  QString name;
  std::string key;

  bool operator==(const Contact&) const = default;
};

/// Stores the user's own key pair, and other people's public keys. Every later release reads its
/// files. A method that changes it throws if the change cannot be saved.
class AddressBook : public QObject {
  Q_OBJECT

 public:
  AddressBook();

  /// Returns why the contacts could not be read, if so. Their file is then never written.
  [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }
  [[nodiscard]] std::vector<Contact> contacts() const;
  /// Adds a contact. Throws if its name or its key is in the book already.
  void add(const Contact& contact);
  void remove(const QString& name);

  /// Returns the path of the private key, a .wseal file that the book never overwrites.
  static std::filesystem::path identity_path();
  /// Returns the public key, or an empty string if there is no key pair.
  [[nodiscard]] const std::string& own_key() const { return own_key_; }
  /// Saves the key pair. Throws if a different, undamaged private key is there already.
  void set_own_key(const std::string& recipient, ByteView locked_identity);
  /// Returns whether the private key's file is damaged. If so, `set_own_key` renames it to make
  /// room for a backup.
  static bool is_identity_damaged();
  /// Returns whether the key pair was backed up as it is now, with its present passphrase.
  [[nodiscard]] bool is_backed_up() const;
  void note_backup();

 Q_SIGNALS:
  void changed();

 private:
  void store(const QString& field, const QJsonValue& value);

  QJsonObject stored_{{"version", 1}};
  std::optional<Error> problem_;
  std::string own_key_;
};

/// Adds the user's private key to `credentials`, if one of `files` is encrypted for a public key
/// and the passphrase unlocks the user's key pair.
void add_own_key(Credentials& credentials, const Paths& files, const PassContext& pass);

}  // namespace warpseal::ui
