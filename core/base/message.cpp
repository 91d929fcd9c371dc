#include "core/base/message.h"

#include <fmt/ranges.h>

#include <span>

#include "core/base/messages.h"

namespace warpseal {

std::string in_english(const Sentence& sentence, uint64_t count) {
  return sentence.singular != nullptr && count == 1 ? sentence.singular : sentence.text;
}

Message::Argument::Argument(const Message& part) : parts_{part} {}

Message::Argument::Argument(std::vector<Message> parts) : parts_(std::move(parts)) {}

std::string Message::Argument::text(const Translator& translate) const {
  std::string joined = text_;
  for (const Message& part : parts_) joined += (joined.empty() ? "" : "; ") + part.text(translate);
  return joined;
}

bool Message::Argument::operator<(const Argument& other) const {
  if (text_ != other.text_) return text_ < other.text_;
  return std::lexicographical_compare(parts_.begin(), parts_.end(), other.parts_.begin(),
                                      other.parts_.end());
}

Message::Message(std::string_view code, Sentence sentence, std::vector<Argument> values)
    : code_(code), sentence_(sentence), arguments_(std::move(values)) {
  if (sentence.singular == nullptr) return;
  count_ = std::stoull(arguments_.front().text());
  arguments_.erase(arguments_.begin());
}

// This fills in the arguments in one pass, so that a "%1" in a file's name stays as it is.
std::string Message::text(const Translator& translate) const {
  const std::string sentence = translate(sentence_, count_);
  std::string filled;
  for (size_t i = 0; i < sentence.size(); ++i) {
    const char marker = sentence[i] == '%' ? sentence[i + 1] : '\0';
    const auto place = static_cast<size_t>(marker - '1');
    if (marker != 'n' && place >= arguments_.size()) {
      filled += sentence[i];
      continue;
    }
    filled += marker == 'n' ? std::to_string(count_) : arguments_[place].text(translate);
    ++i;
  }
  return filled;
}

bool Message::operator<(const Message& other) const {
  if (code_ != other.code_) return code_ < other.code_;
  if (count_ != other.count_) return count_ < other.count_;
  return std::lexicographical_compare(arguments_.begin(), arguments_.end(),
                                      other.arguments_.begin(), other.arguments_.end());
}

Message first_few(const std::vector<std::string>& names, size_t most_shown) {
  const auto shown = std::span(names).first(std::min(names.size(), most_shown));
  const std::string list = fmt::to_string(fmt::join(shown, ", "));
  if (shown.size() == names.size()) return {msg::verbatim, list};
  return {msg::and_more, names.size() - shown.size(), list};
}

}  // namespace warpseal
