#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/bench/bench.h"
#include "core/jobs/batch.h"

namespace warpseal::cli {

struct Arguments;

/// Runs a command and returns its exit code.
using Command = int (*)(const Arguments&, const std::stop_token&);

/// Holds the parsed command line. A command reads only the fields whose options it declares.
struct Arguments {
  Command command = nullptr;
  std::vector<std::string> paths;
  std::vector<std::string> other_command;  // What follows "--", for a command that runs one.
  std::string mount_folder;
  std::string output;
  std::string passphrase_file;
  std::string key_file;
  std::string new_passphrase_file;
  std::string recovery_key_file;
  std::string kdf;
  std::vector<std::string> recipients;
  std::vector<std::string> recipients_files;
  std::vector<std::string> identity_files;
  std::vector<std::string> only;
  std::vector<std::string> excluded;
  std::vector<std::string> exclusion_files;
  std::vector<std::string> added_paths;
  std::string into;
  std::vector<MemberChange> member_changes;  // In the order given.
  std::string volume_size;
  int level = 0;
  double parity_percent = 0;
  int remove_slot = 0;
  std::string against;
  EngineChoice engine = EngineChoice::automatic;
  GpuOptions gpu;
  bool writes_data = false;  // The command has results that could go to standard output.
  bool has_folders = false;  // Some of the paths were found by searching a folder.
  bool verify = false;
  bool remove_original = false;
  bool bundle = false;
  bool hide_name = false;
  bool compress = false;
  bool protect = false;
  bool skip_unreadable = false;
  bool exclude_caches = false;
  bool follow_links = false;
  bool allow_changes = false;
  bool run = false;
  bool live = false;
  bool check = false;
  bool pair = false;
  bool salvage = false;
  bool sha256 = false;
  bool add = false;
  bool no_recovery_key = false;
  bool long_listing = false;
  bool force = false;
  bool json = false;
  bool quiet = false;

  // These are for selftest and bench.
  std::string vectors;
  bench::Selection bench;
  std::vector<bench::Study> studies;
  std::string folder = ".";
  double budget_seconds = bench::BenchOptions().budget_seconds;
  bool quick = false;
  bool csv = false;
  bool instructions = false;
};

/// Fills `arguments` from `words`, or prints the help or the version and leaves `command` null.
/// Throws on a usage error, after setting the fields that decide how to report it.
void parse_arguments(std::vector<std::string> words, Arguments& arguments);

}  // namespace warpseal::cli
