#include "core/container/key_dialogue.h"

#include <mutex>

#include "core/platform/terminal.h"

namespace warpseal {
namespace {

std::mutex dialogue_mutex;
std::shared_ptr<KeyDialogue> installed_dialogue;

}  // namespace

std::shared_ptr<KeyDialogue> KeyDialogue::current() {
  const std::scoped_lock lock(dialogue_mutex);
  return installed_dialogue ? installed_dialogue : std::make_shared<KeyDialogue>();
}

void KeyDialogue::install(std::shared_ptr<KeyDialogue> dialogue) {
  const std::scoped_lock lock(dialogue_mutex);
  installed_dialogue = std::move(dialogue);
}

void KeyDialogue::show(const std::string& message) {
  write_message(standard_error(), printable(message) + '\n', {});
}

SecretBytes KeyDialogue::ask(const Message& question, const std::stop_token& stop) {
  return SecretPrompt::open(stop)->ask(printable(question.text()) + ' ', 64 * kKiB);
}

}  // namespace warpseal
