// encrypt, decrypt and verify: from arguments to a batch of jobs.

#include <unistd.h>

#include <algorithm>

#include "app/cli/batch.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/secrets.h"
#include "core/files/names.h"
#include "core/io/open_output.h"
#include "core/jobs/decrypt.h"
#include "core/jobs/encrypt.h"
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
  if ((arguments.paths.size() == 1 || arguments.bundle) &&
      !(is_folder && arguments.output.ends_with('/'))) {
    return {arguments.output, {}};
  }
  if (!is_folder) {
    throw Error(ErrorKind::usage, "with several inputs, -o must name an existing folder");
  }
  if (std::ranges::count(arguments.paths, "-") > 0)
    throw Error(ErrorKind::usage, "standard input has no name to take in a folder");
  return {{}, arguments.output};
}

std::filesystem::path sealed_output(const std::string& path, const OutputChoice& choice,
                                    const Arguments& arguments) {
  if (!choice.result.empty()) return choice.result;
  if (arguments.hide_name) return hidden_name(path, choice.folder);
  return arguments.bundle ? bundle_name(path, choice.folder) : encrypted_name(path, choice.folder);
}

std::vector<EncryptRequest> encrypt_requests(const Arguments& arguments) {
  const OutputChoice choice = output_choice(arguments);
  std::vector<EncryptRequest> requests;
  for (const std::string& path : arguments.paths) {
    if (arguments.bundle && !requests.empty()) {
      requests.front().bundled_with.emplace_back(path);
      continue;
    }
    const std::filesystem::path output = sealed_output(path, choice, arguments);
    if (is_standard_output(output) && isatty(STDOUT_FILENO) != 0 && !arguments.force) {
      throw Error(ErrorKind::usage, "encrypted data would be written to the terminal",
                  "Redirect it, or name a file with -o.");
    }
    if (arguments.remove_original && is_stream_output(output)) {
      throw Error(ErrorKind::usage,
                  "--remove-original needs a file as output, which can be read back");
    }
    requests.push_back(
        {path, output, arguments.force, arguments.verify, arguments.bundle || arguments.hide_name});
  }
  return requests;
}

bool announce_losses(const std::string& path, const std::vector<std::string>& losses) {
  std::string list;
  for (const std::string& loss : losses) list.append(list.empty() ? "" : "; ").append(loss);
  print_line(Channel::error, "warpseal: Removing " + path + ". Not stored: " + list + ".");
  return true;
}

}  // namespace

int run_encrypt(const Arguments& arguments, const std::stop_token& stop) {
  std::vector<EncryptRequest> requests = encrypt_requests(arguments);
  Keyring keys(secret_for_sealing(arguments, stop), kdf_preset_named(arguments.kdf).cost);
  Keyring fresh_keys(keys.secret().passphrase_if_any());
  std::vector<BatchItem> items;
  for (EncryptRequest& request : requests) {
    if (arguments.remove_original)
      request.removal.emplace(Removal{fresh_keys, std::bind_front(announce_losses, request.input)});
    items.push_back({request.input,
                     [&request](const JobContext& context) { return encrypt(request, context); }});
  }
  return run_batch(items, "Encrypted", keys, arguments, stop);
}

int run_decrypt(const Arguments& arguments, const std::stop_token& stop) {
  if (arguments.salvage && !arguments.only.empty())
    throw Error(ErrorKind::usage, "choose either --salvage or --only");
  const OutputChoice choice = output_choice(arguments);
  std::vector<BatchItem> items;
  for (const std::string& path : arguments.paths) {
    const DecryptRequest request{path,          choice.result,  arguments.force,
                                 choice.folder, arguments.only, arguments.salvage};
    items.push_back(
        {path, [request](const JobContext& context) { return decrypt(request, context); }});
  }
  Keyring keys(secret_for_opening(arguments, stop));
  return run_batch(items, "Decrypted", keys, arguments, stop);
}

int run_verify(const Arguments& arguments, const std::stop_token& stop) {
  std::vector<BatchItem> items;
  for (const std::string& path : arguments.paths) {
    const VerifyRequest request{path, arguments.against, arguments.sha256};
    items.push_back(
        {path, [request](const JobContext& context) { return verify(request, context); }});
  }
  Keyring keys(secret_for_opening(arguments, stop));
  return run_batch(items, "Verified", keys, arguments, stop);
}

}  // namespace warpseal::cli
