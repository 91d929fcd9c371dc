// encrypt, decrypt and verify: from arguments to a batch of jobs.

#include <unistd.h>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/secrets.h"
#include "core/io/open_output.h"
#include "core/jobs/decrypt.h"
#include "core/jobs/encrypt.h"
#include "core/jobs/naming.h"
#include "core/jobs/verify.h"

namespace warpseal::cli {
namespace {

/// What -o means: the result itself, or a folder for the results.
struct OutputChoice {
  std::filesystem::path result;
  std::filesystem::path folder;
};

OutputChoice output_choice(const Arguments& arguments) {
  if (arguments.output.empty()) return {};
  const bool is_folder = arguments.output != "-" && std::filesystem::is_directory(arguments.output);
  if (arguments.paths.size() == 1 && !(is_folder && arguments.output.ends_with('/'))) {
    return {arguments.output, {}};
  }
  if (!is_folder) {
    throw Error(ErrorKind::usage, "with several inputs, -o must name an existing folder");
  }
  return {{}, arguments.output};
}

}  // namespace

int run_encrypt(const Arguments& arguments, const std::stop_token& stop) {
  const OutputChoice choice = output_choice(arguments);
  std::vector<BatchItem> items;
  for (const std::string& path : arguments.paths) {
    const EncryptRequest request{
        .input = path,
        .output = choice.result.empty() ? encrypted_name(path, choice.folder) : choice.result,
        .replace = arguments.force,
        .verify = arguments.verify};
    if (is_standard_output(request.output) && isatty(STDOUT_FILENO) != 0 && !arguments.force) {
      throw Error(ErrorKind::usage, "encrypted data would be written to the terminal",
                  "Redirect it, or name a file with -o.");
    }
    items.push_back(
        {path, [request](const JobContext& context) { return encrypt(request, context); }});
  }
  Keyring keys(secret_for_sealing(arguments, stop), kdf_preset_named(arguments.kdf).cost);
  return run_batch(items, "Encrypted", keys, arguments, stop);
}

int run_decrypt(const Arguments& arguments, const std::stop_token& stop) {
  const OutputChoice choice = output_choice(arguments);
  std::vector<BatchItem> items;
  for (const std::string& path : arguments.paths) {
    const DecryptRequest request{
        .input = path,
        .output = choice.result.empty() ? decrypted_name(path, choice.folder) : choice.result,
        .replace = arguments.force};
    items.push_back(
        {path, [request](const JobContext& context) { return decrypt(request, context); }});
  }
  Keyring keys(secret_for_opening(arguments, stop));
  return run_batch(items, "Decrypted", keys, arguments, stop);
}

int run_verify(const Arguments& arguments, const std::stop_token& stop) {
  std::vector<BatchItem> items;
  for (const std::string& path : arguments.paths) {
    const VerifyRequest request{path, arguments.against};
    items.push_back(
        {path, [request](const JobContext& context) { return verify(request, context); }});
  }
  Keyring keys(secret_for_opening(arguments, stop));
  return run_batch(items, "Verified", keys, arguments, stop);
}

}  // namespace warpseal::cli
