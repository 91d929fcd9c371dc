// passwd and keygen.

#include <nlohmann/json.hpp>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/exit_code.h"
#include "app/cli/secrets.h"
#include "app/cli/terminal_prompt.h"
#include "core/io/open_output.h"
#include "core/jobs/edit_slots.h"
#include "core/jobs/secrets.h"

namespace warpseal::cli {

int run_passwd(const Arguments& arguments, const std::stop_token& stop) {
  const bool removes = arguments.remove_slot != 0;
  const bool has_other_task = removes || !arguments.recovery_key_file.empty();
  Keyring keys(secret_for_opening(arguments, stop));
  Secret secret;
  if (!arguments.recovery_key_file.empty())
    secret.recovery_key = read_key_file(arguments.recovery_key_file, stop);
  if (!arguments.new_passphrase_file.empty()) {
    secret.passphrase = read_passphrase_file(arguments.new_passphrase_file, stop);
  } else if (!has_other_task) {
    secret.passphrase = ask_new_passphrase(stop);
  }
  const bool retires_a_secret = removes || (secret.passphrase && !arguments.add);
  std::optional<Keyring> new_keys;
  if (secret.passphrase || secret.recovery_key)
    new_keys.emplace(std::move(secret), kdf_preset_named(arguments.kdf).cost);

  std::vector<BatchItem> items;
  for (const std::string& path : arguments.paths) {
    const SlotEdit edit{path, new_keys ? &*new_keys : nullptr, arguments.add,
                        !arguments.kdf.empty(),
                        removes ? std::optional<size_t>(arguments.remove_slot) : std::nullopt};
    items.push_back(
        {path, [edit](const JobContext& context) { return edit_slots(edit, context); }});
  }
  const int exit_code = run_batch(items, "Changed the keys of", keys, arguments, stop);
  if (exit_code == kSuccess && retires_a_secret && !arguments.quiet)
    print_line(Channel::error, kRevocationWarning);
  return exit_code;
}

int run_keygen(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.output.empty()) throw Error(ErrorKind::usage, "name the key file with -o");
  write_key_file(RecoveryKey::generate(), arguments.output, arguments.force, stop);
  if (arguments.json) {
    print_json(is_standard_output(arguments.output) ? Channel::error : Channel::out,
               {{"output", arguments.output}, {"ok", true}});
  } else if (!arguments.quiet) {
    print_line(Channel::error, "Wrote a recovery key to " + arguments.output +
                                   ". Keep it apart from the files that it opens.");
  }
  return kSuccess;
}

}  // namespace warpseal::cli
