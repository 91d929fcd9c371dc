#include "core/jobs/credentials.h"

#include "core/jobs/key_messages.h"

namespace warpseal {
namespace {

Secret any_key_in(const std::filesystem::path& path, SecretUse use, const std::stop_token& stop) {
  try {
    return {.keys = {read_key_file(path, stop)}};
  } catch (const Error& error) {
    // A usage error means that the file holds another kind of key, so try it as an identity.
    if (use == SecretUse::sealing || error.kind() != ErrorKind::usage) throw;
  }
  return {.identities = {read_identity_file(path, stop)}};
}

}  // namespace

Credentials read_credentials(const SecretSources& sources, SecretUse use,
                             const std::stop_token& stop) {
  Credentials credentials;
  Secret& secret = credentials.secret;
  if (sources.typed) {
    secret.add(secret_from_text(*sources.typed, use));
    credentials.has_typed_key = !secret.keys.empty();
  }
  for (const auto& file : sources.passphrase_files)
    secret.add(read_passphrase_file(file, use, stop));
  for (const auto& file : sources.key_files) secret.add({.keys = {read_key_file(file, stop)}});
  for (const auto& file : sources.identity_files)
    secret.add({.identities = {read_identity_file(file, stop)}});
  for (const auto& file : sources.any_key_files) secret.add(any_key_in(file, use, stop));
  for (const auto* files : {&sources.passphrase_files, &sources.key_files, &sources.identity_files,
                            &sources.any_key_files})
    credentials.files.insert(credentials.files.end(), files->begin(), files->end());

  for (const std::string& text : sources.recipients) {
    secret.add({.recipients = {recipient_from_text(text, stop)}});
    if (secret.recipients.size() > kMaxRecipients) throw Error(msg::too_many_recipients);
  }
  for (const auto& file : sources.recipient_files) {
    const RecipientList list = read_recipients_file(file, stop);
    secret.add({.recipients = list.recipients});
    for (const Message& line : list.passed_over)
      credentials.remarks.push_back(Message(msg::key_passed_over, line));
  }
  return credentials;
}

}  // namespace warpseal
