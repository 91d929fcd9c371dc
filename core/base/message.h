// Whatever the core tells a user is data: a code and its arguments. Each folder of the core lists
// its messages in its `messages.h`, which is the only place where their sentences are written.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warpseal {

/// A `Sentence` is an English text in which %1, %2 and so on stand for arguments, and %n for a
/// count.
struct Sentence {
  const char* text = "";
  const char* singular = nullptr;  // Only a sentence with a count has this, for a count of one.

  /// Returns the number of the last argument that the text has a place for.
  [[nodiscard]] constexpr size_t highest_placeholder() const {
    size_t last = 0;
    for (const char* letter = text; *letter != '\0'; ++letter) {
      if (letter[0] == '%' && letter[1] >= '1' && letter[1] <= '9')
        last = std::max(last, static_cast<size_t>(letter[1] - '0'));
    }
    return last;
  }
  /// Returns how many values a message with this sentence takes. A count comes first among them.
  [[nodiscard]] constexpr size_t arity() const {
    return highest_placeholder() + (singular != nullptr ? 1 : 0);
  }
};

namespace msg {
/// These two mark a sentence for Qt's lupdate, which must take `tr_n` for `QT_TR_N_NOOP`.
constexpr Sentence tr(const char* text) {
  return {text};
}
constexpr Sentence tr_n(const char* plural, const char* singular) {
  return {plural, singular};
}
}  // namespace msg

/// A `MessageType` is the definition of one message. The compiler checks that it is given `Arity`
/// values.
template <size_t Arity>
struct MessageType {
  std::string_view code;
  Sentence sentence;
};

/// Defines `msg::CODE`, a remark, a loss, or a part of another message.
#define WARPSEAL_MESSAGE(code, sentence)                                        \
  inline constexpr MessageType<(sentence).arity()> code /* NOLINT: a name. */ { \
#code, (sentence)                                                           \
  }

/// A `Translator` returns the form of a sentence that suits the user's language and a count.
using Translator = std::function<std::string(const Sentence&, uint64_t count)>;
std::string in_english(const Sentence& sentence, uint64_t count);

/// A `Message` is a sentence with its arguments, which a front end can test by code or translate.
class Message {
 public:
  /// An `Argument` is a value in a message. It is a text or a number, or else other messages, which
  /// are translated too.
  class Argument {
   public:
    explicit Argument(std::string text) : text_(std::move(text)) {}
    explicit Argument(std::string_view text) : text_(text) {}
    explicit Argument(const char* text) : text_(text) {}
    explicit Argument(const std::filesystem::path& path) : text_(path.string()) {}
    explicit Argument(std::integral auto number) : text_(std::to_string(number)) {}
    explicit Argument(const Message& part);
    explicit Argument(std::vector<Message> parts);

    [[nodiscard]] std::string text(const Translator& translate = in_english) const;
    bool operator<(const Argument& other) const;

   private:
    std::string text_;
    std::vector<Message> parts_;
  };

  template <class... Values>
  Message(const MessageType<sizeof...(Values)>& type, const Values&... values)
      : Message(type.code, type.sentence, {Argument(values)...}) {}
  Message(std::string_view code, Sentence sentence, std::vector<Argument> values);

  [[nodiscard]] std::string_view code() const { return code_; }
  template <size_t Arity>
  [[nodiscard]] bool is(const MessageType<Arity>& type) const {
    return code_ == type.code;
  }
  /// Returns what %1, %2 and so on stand for.
  [[nodiscard]] const std::vector<Argument>& arguments() const { return arguments_; }

  /// Returns the sentence with its arguments in their places. It is only for people to read.
  [[nodiscard]] std::string text(const Translator& translate = in_english) const;

  bool operator<(const Message& other) const;
  bool operator==(const Message& other) const { return !(*this < other) && !(other < *this); }

 private:
  std::string_view code_;
  Sentence sentence_;
  uint64_t count_ = 0;
  std::vector<Argument> arguments_;
};

using Messages = std::vector<Message>;

/// Lists the first few of some names: "a, b, c and 7 more".
Message first_few(const std::vector<std::string>& names, size_t most_shown = 3);

}  // namespace warpseal
