#include <cerrno>
#include <fstream>
#include <map>
#include <set>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/bench/answers/questions.h"

namespace warpseal::bench {
namespace {

using Fields = std::map<std::string, Bytes, std::less<>>;

std::vector<std::string> lines_without_spaces(const std::filesystem::path& file) {
  std::ifstream stream(file);
  if (!stream) throw system_failure(errno, "read it", file);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) {
    std::erase_if(line, [](char c) { return c == ' ' || c == '\t' || c == '\r'; });
    lines.push_back(line);
  }
  return lines;
}

Error malformed(const std::string& origin) {
  return {ErrorKind::failure, origin + " is not a well-formed vector"};
}

Question make_question(const std::string& origin, Task task, const Bytes& plain,
                       const Bytes& sealed, bool is_forged) {
  const size_t key_bytes = task.key.size();
  const bool is_sound = (key_bytes == 16 || key_bytes == 24 || key_bytes == 32) &&
                        (task.mode != Mode::ecb || plain.size() % 16 == 0) &&
                        (task.mode != Mode::ctr || task.iv.size() == 16) &&
                        (task.mode != Mode::gcm ||
                         (!task.iv.empty() && task.tag_bytes >= 4 && task.tag_bytes <= 16)) &&
                        (is_forged || sealed.size() == task.sealed_bytes(plain.size()));
  if (!is_sound) throw malformed(origin);
  if (task.direction == Direction::encrypt) return {origin, std::move(task), plain, sealed};
  return {origin, std::move(task), sealed, is_forged ? Answer() : Answer(plain)};
}

Question rsp_question(const std::string& origin, Mode mode, Direction direction, Fields& fields) {
  if (mode == Mode::ecb) {
    return make_question(origin, {mode, direction, fields["KEY"]}, fields["PLAINTEXT"],
                         fields["CIPHERTEXT"], false);
  }
  append(fields["CT"], fields["Tag"]);
  return make_question(
      origin, {mode, direction, fields["Key"], fields["IV"], fields["AAD"], fields["Tag"].size()},
      fields["PT"], fields["CT"], fields.contains("FAIL"));
}

/// Records of "Name = hex" lines, each begun by a count.
void read_rsp(const std::filesystem::path& file, Mode mode, std::vector<Question>& questions) {
  const std::string name = file.filename();
  Direction direction = name.starts_with("gcmDecrypt") ? Direction::decrypt : Direction::encrypt;
  Fields fields;
  std::string origin;
  const auto end_record = [&] {
    if (!fields.empty()) questions.push_back(rsp_question(origin, mode, direction, fields));
    fields.clear();
  };
  size_t number = 0;
  for (const std::string& line : lines_without_spaces(file)) {
    ++number;
    if (line.empty() || line.starts_with('#')) continue;
    if (line.starts_with('[') || line.starts_with("COUNT=") || line.starts_with("Count=")) {
      end_record();
      origin = name + " line " + std::to_string(number);
      if (line == "[ENCRYPT]") direction = Direction::encrypt;
      if (line == "[DECRYPT]") direction = Direction::decrypt;
      continue;
    }
    const size_t equals = std::min(line.find('='), line.size());
    const std::optional<Bytes> value =
        parse_hex(std::string_view(line).substr(std::min(equals + 1, line.size())));
    if (!value) throw malformed(name + " line " + std::to_string(number));
    fields[line.substr(0, equals)] = *value;
  }
  end_record();
}

/// Headings such as "CTR-AES128 (Encryption)", then lines "Key is" with hex on the lines below.
void read_ctr_examples(const std::filesystem::path& file, std::vector<Question>& questions) {
  Fields fields;
  Bytes* filling = nullptr;
  std::string heading;
  const auto end_example = [&] {
    if (heading.empty()) return;
    const Direction direction =
        heading.ends_with("(Decryption)") ? Direction::decrypt : Direction::encrypt;
    questions.push_back(
        make_question(heading, {Mode::ctr, direction, fields["Keyis"], fields["InitialCounteris"]},
                      fields["Plaintextis"], fields["Ciphertextis"], false));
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

std::vector<Question> read_nist_folder(const std::filesystem::path& folder) {
  std::vector<Question> questions;
  const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
  for (const std::filesystem::path& file : files) {
    const std::string name = file.filename();
    // The Monte Carlo files chain thousands of operations, which is another kind of test.
    const bool is_rsp = name.ends_with(".rsp") && name.find("MCT") == std::string::npos;
    if (is_rsp && name.starts_with("ECB")) read_rsp(file, Mode::ecb, questions);
    if (is_rsp && name.starts_with("gcm")) read_rsp(file, Mode::gcm, questions);
    if (name == "AES_CTR.txt") read_ctr_examples(file, questions);
  }
  if (questions.empty()) {
    throw Error(ErrorKind::failure, "it holds no vectors",
                "Name a folder with NIST's ECB*.rsp and gcm*.rsp files.")
        .about(folder);
  }
  return questions;
}

}  // namespace warpseal::bench
