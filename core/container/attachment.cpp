#include "core/container/attachment.h"

#include "core/base/text.h"
#include "core/container/messages.h"

namespace warpseal {
namespace {

constexpr std::string_view kOpeningTag = R"(<script type="application/x-wseal")";
constexpr size_t kMaxPageBytes = 2 * kMiB;
/// Base64 takes a third more, and a mail program may double each line end.
constexpr uint64_t kMaxAttachmentBytes = kMaxAttachedBytes / 2 * 3;
constexpr size_t kDigitsInLine = 76;

std::string as_attribute(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    escaped += is_markup ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  }
  return escaped;
}

/// Returns where the opening tag begins.
std::optional<size_t> find_opening_tag(Source& file, const std::stop_token& stop) {
  constexpr size_t kDoctypeBytes = 64;
  if (!file.random_access_size()) return {};
  const std::string start = folded(printable(text_of(read_range(file, 0, kDoctypeBytes, stop))));
  if (start.find("<!doctype html") == std::string::npos) return {};
  const size_t tag = text_of(read_range(file, 0, kMaxPageBytes, stop)).find(kOpeningTag);
  return tag == std::string_view::npos ? std::nullopt : std::optional(tag);
}

bool is_foreign_to_base64(char letter) {
  const auto is_within = [letter](char first, char last) {
    return letter >= first && letter <= last;
  };
  return !is_within('A', 'Z') && !is_within('a', 'z') && !is_within('/', '9') &&
         !is_within(0, ' ') && letter != '+' && letter != '=';
}

class AttachedFile final : public Source {
 public:
  AttachedFile(std::string name, SecretBytes bytes)
      : name_(std::move(name)), bytes_(std::move(bytes)) {}

  [[nodiscard]] std::string name() const override { return name_; }
  [[nodiscard]] std::optional<uint64_t> random_access_size() const override {
    return bytes_.size();
  }
  size_t read_at(uint64_t offset, MutableByteView target, const std::stop_token& stop) override {
    return ByteSource(bytes_).read_at(offset, target, stop);
  }

 private:
  std::string name_;
  SecretBytes bytes_;
};

}  // namespace

std::string make_attachment(std::string_view page, std::string_view name, ByteView sealed) {
  std::string text = fmt::format("{}{} data-name=\"{}\">\n", page, kOpeningTag, as_attribute(name));
  const SecretBytes digits = to_base64(sealed);
  for (size_t start = 0; start < digits.size(); start += kDigitsInLine)
    text.append(text_of(digits).substr(start, kDigitsInLine)).push_back('\n');
  return text.append("</script>\n");
}

bool is_attachment(Source& file, const std::stop_token& stop) {
  return find_opening_tag(file, stop).has_value();
}

std::unique_ptr<Source> attached_file(Source& file, const std::stop_token& stop) {
  const std::optional<size_t> tag = find_opening_tag(file, stop);
  if (!tag) return nullptr;
  const uint64_t size = file.random_access_size().value() - *tag;
  if (size > kMaxAttachmentBytes) throw Error(msg::attachment_too_large);
  const Bytes rest = read_range(file, *tag, size, stop);
  std::string_view element = text_of(rest);
  element = element.substr(0, element.find("</"));
  std::string digits(element.substr(std::min(element.find('>'), element.size() - 1) + 1));
  // What is cut off or changed is then found by the file's own checks, and the rest can be
  // salvaged.
  std::ranges::replace_if(digits, is_foreign_to_base64, 'A');
  std::optional<SecretBytes> sealed = from_base64(digits);
  return std::make_unique<AttachedFile>(file.name(), std::move(sealed).value());
}

}  // namespace warpseal
