#pragma once

#include <memory>
#include <stop_token>
#include <string>

#include "core/base/message.h"
#include "core/base/secret.h"

namespace warpseal {

/// A `KeyDialogue` reaches the user, from any thread, while a private key is in use: a protected
/// key needs its passphrase, and a hardware key a touch or a PIN. This base class uses the
/// terminal.
class KeyDialogue {
 public:
  /// Returns the process's one dialogue: the installed one, or else the terminal's.
  static std::shared_ptr<KeyDialogue> current();
  static void install(std::shared_ptr<KeyDialogue> dialogue);

  virtual ~KeyDialogue() = default;

  virtual void show(const std::string& message);
  /// Returns the hidden answer. Throws if nobody can be asked, or the user declines.
  virtual SecretBytes ask(const Message& question, const std::stop_token& stop);
  /// Says that what `show` displayed no longer applies.
  virtual void finished() {}
  /// Returns whether another program may ask on the terminal by itself.
  [[nodiscard]] virtual bool uses_terminal() const { return true; }
};

}  // namespace warpseal
