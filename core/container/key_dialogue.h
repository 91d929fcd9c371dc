#pragma once

#include <memory>
#include <stop_token>
#include <string>

#include "core/base/message.h"
#include "core/base/secret.h"

namespace warpseal {

/// How the core reaches the user while it uses a private key, from any thread: a protected key
/// needs its passphrase, and a hardware key a touch or a PIN. This one uses the terminal.
class KeyDialogue {
 public:
  /// A process has one user, and so one of these.
  static std::shared_ptr<KeyDialogue> current();
  static void install(std::shared_ptr<KeyDialogue> dialogue);

  virtual ~KeyDialogue() = default;

  virtual void show(const std::string& message);
  /// Returns the hidden answer. Throws if nobody can be asked, or the user declines.
  virtual SecretBytes ask(const Message& question, const std::stop_token& stop);
  /// What was shown holds no longer.
  virtual void finished() {}
  /// Whether another program may ask on the terminal by itself.
  [[nodiscard]] virtual bool uses_terminal() const { return true; }
};

}  // namespace warpseal
