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

/// The user's own key pair, and other people's public keys. Every later release reads its files.
/// What changes it throws if that cannot be saved.
class AddressBook : public QObject {
  Q_OBJECT

 public:
  AddressBook();

  /// Why the contacts could not be read. Their file is then left as it is.
  [[nodiscard]] const std::optional<Error>& problem() const { return problem_; }
  [[nodiscard]] std::vector<Contact> contacts() const;
  void add(const Contact& contact);
  void remove(const QString& name);

  /// The private half: a .wseal file, which is never replaced.
  static std::filesystem::path identity_path();
  /// The public half. Empty if there is no key pair.
  [[nodiscard]] const std::string& own_key() const { return own_key_; }
  void set_own_key(const std::string& recipient, ByteView locked_identity);
  /// Then a backup may take its place, and it is kept under another name.
  static bool is_identity_damaged();
  /// As it is now, with its present passphrase.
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

/// For opening `files`: if one is for a public key, tries the passphrase on the user's own key
/// pair.
void add_own_key(Credentials& credentials, const Paths& files, const PassContext& pass);

}  // namespace warpseal::ui
