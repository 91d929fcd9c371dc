#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <sstream>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/bench/catalog.h"
#include "core/bench/messages.h"
#include "core/bench/vectors.h"

namespace warpseal::bench {
namespace {

std::vector<std::string> lines_without_spaces(const std::filesystem::path& file) {
  std::ifstream stream(file);
  if (!stream) throw system_failure(errno, msg::cannot_read, file.string());
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) {
    std::erase_if(line, [](char c) { return c == ' ' || c == '\t' || c == '\r'; });
    lines.push_back(line);
  }
  return lines;
}

/// NIST's files call the same thing by several names, and in either case.
class Record {
 public:
  std::string origin;
  std::map<std::string, std::string, std::less<>> fields;

  [[nodiscard]] std::string text(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
      if (const auto found = fields.find(name); found != fields.end()) return found->second;
    }
    return {};
  }

  /// CCM's files write an empty value as "00", and give its length in another field.
  [[nodiscard]] Bytes bytes(std::initializer_list<std::string_view> names,
                            std::string_view length = {}) const {
    const std::optional<Bytes> value = parse_hex(text({length}) == "0" ? "" : text(names));
    if (!value) throw Error(msg::malformed_vector, origin);
    return *value;
  }

  [[nodiscard]] uint64_t number(std::string_view name) const {
    const std::optional<uint64_t> value = fields.contains(name) ? parse_size(text({name})) : 0;
    if (!value) throw Error(msg::malformed_vector, origin);
    return *value;
  }
};

TestVector make_vector(const std::string& origin, Task task, const Bytes& plain,
                       const Bytes& sealed, bool is_forged) {
  const ModeInfo& mode = *task.mode;
  const size_t bytes = sealed.size() - std::min(sealed.size(), task.tag_bytes);
  const bool is_sound =
      mode.has_key_bits(8 * task.key.size() / mode.keys) && mode.iv_bytes.allow(task.iv.size()) &&
      mode.tag_bytes.allow(task.tag_bytes) && task.tag_bytes % mode.tag_step == 0 &&
      bytes >= mode.least_bytes && bytes % mode.size_multiple == 0 &&
      (task.aad.empty() || task.tag_bytes > 0) &&
      sealed.size() == task.sealed_bytes(is_forged ? bytes : plain.size());
  if (!is_sound) throw Error(msg::malformed_vector, origin);
  if (task.direction == Direction::encrypt && !is_forged)
    return {origin, std::move(task), plain, sealed};
  task.direction = Direction::decrypt;
  return {origin, std::move(task), sealed, is_forged ? std::nullopt : std::optional(plain)};
}

void add_record(const Record& record, const ModeInfo& mode, Direction direction, NistVectors& set) {
  if (record.number("DATAUNITLEN") % 8 != 0) {
    ++set.skipped;
    return;
  }
  Bytes iv = record.bytes({"IV", "NONCE", "I"});
  if (record.fields.contains("DATAUNITSEQNUMBER")) {
    for (uint64_t rest = record.number("DATAUNITSEQNUMBER"); iv.size() < 16; rest >>= 8)
      iv.push_back(static_cast<uint8_t>(rest));
  }
  const Bytes tag = record.bytes({"TAG"});
  Bytes sealed = record.bytes({"CIPHERTEXT", "CT"});
  append(sealed, tag);
  set.vectors.push_back(
      make_vector(record.origin,
                  {&mode, record.fields.contains("RESULT") ? Direction::decrypt : direction,
                   record.bytes({"KEY"}), iv, record.bytes({"AAD", "ADATA"}, "ALEN"),
                   tag.size() + record.number("TLEN")},
                  record.bytes({"PLAINTEXT", "PT", "PAYLOAD"}, "PLEN"), sealed,
                  record.fields.contains("FAIL") || record.text({"RESULT"}).starts_with("FAIL")));
}

/// Lines of "Name = value". A record runs from a count to a blank line, and a value outside any
/// record applies to all later ones.
void read_rsp(const std::filesystem::path& file, const ModeInfo& mode, NistVectors& set) {
  const std::string name = file.filename().string();
  Direction direction =
      name.find("Decrypt") != std::string::npos ? Direction::decrypt : Direction::encrypt;
  Record common;
  std::optional<Record> record;
  const auto end_record = [&] {
    if (record) add_record(*std::exchange(record, {}), mode, direction, set);
  };
  size_t number = 0;
  for (std::string line : lines_without_spaces(file)) {
    ++number;
    line = upper_case(line);
    if (line.starts_with('#')) continue;
    if (line.empty() || line.starts_with('[') || line.starts_with("COUNT=")) end_record();
    if (line == "[ENCRYPT]") direction = Direction::encrypt;
    if (line == "[DECRYPT]") direction = Direction::decrypt;
    if (line.starts_with("COUNT="))
      record = {fmt::format("{} line {}", name, number), common.fields};
    std::erase_if(line, [](char c) { return c == '[' || c == ']'; });
    std::istringstream pairs(line);
    for (std::string pair; std::getline(pairs, pair, ',');) {
      const size_t equals = std::min(pair.find('='), pair.size());
      (record ? *record : common).fields[pair.substr(0, equals)] =
          pair.substr(std::min(equals + 1, pair.size()));
    }
  }
  end_record();
}

bool is_file_of(const ModeInfo& mode, const std::string& name) {
  // The Monte Carlo files chain thousands of operations, which is another kind of test.
  if (!name.ends_with(".rsp") || name.find("MCT") != std::string::npos) return false;
  std::istringstream starts{std::string(mode.nist_files)};
  for (std::string start; starts >> start;) {
    if (name.starts_with(start)) return true;
  }
  return false;
}

/// Headings such as "CTR-AES128 (Encryption)", then lines "Key is" with hex on the lines below.
void read_ctr_examples(const std::filesystem::path& file, NistVectors& set) {
  std::map<std::string, Bytes> fields;
  Bytes* filling = nullptr;
  std::string heading;
  const auto end_example = [&] {
    if (heading.empty()) return;
    const Direction direction =
        heading.ends_with("(Decryption)") ? Direction::decrypt : Direction::encrypt;
    set.vectors.push_back(make_vector(
        heading, {find_mode(kCommonMode), direction, fields["Keyis"], fields["InitialCounteris"]},
        fields["Plaintextis"], fields["Ciphertextis"], /*is_forged=*/false));
  };
  for (const std::string& line : lines_without_spaces(file)) {
    if (line.starts_with("--")) continue;
    if (const std::optional<Bytes> value = parse_hex(line)) {
      if (filling != nullptr) append(*filling, *value);
      continue;
    }
    filling = line.ends_with("is") ? &(fields[line] = {}) : nullptr;
    if (!line.starts_with("CTR-AES")) continue;
    end_example();
    heading = line;
  }
  end_example();
}

}  // namespace

std::map<std::string_view, NistVectors> read_nist_folder(const std::filesystem::path& folder) {
  std::map<std::string_view, NistVectors> sets;
  const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
  for (const std::filesystem::path& file : files) {
    for (const ModeInfo& mode : modes()) {
      if (is_file_of(mode, file.filename().string())) read_rsp(file, mode, sets[mode.name]);
    }
    if (file.filename() == "AES_CTR.txt") read_ctr_examples(file, sets[kCommonMode]);
  }
  if (std::ranges::all_of(sets, [](const auto& set) { return set.second.vectors.empty(); })) {
    throw Error(msg::no_vectors).about(folder.string());
  }
  return sets;
}

}  // namespace warpseal::bench
