#pragma once

#include <exception>
#include <optional>
#include <stop_token>
#include <system_error>

#include "core/base/message.h"

namespace warpseal {

/// An `ErrorKind` is the class of a failure. It decides the exit code and Python's exception.
enum class ErrorKind {
  failure,           // Input, output or memory failed.
  output_exists,     // It would succeed with permission to replace.
  output_protected,  // The output exists, and is of a kind that is never replaced.
  gpu,
  unsupported,  // It is not a .wseal file, or one from a later release.
  usage,
  wrong_secret,
  damaged,
  different,
  cancelled,
};

/// A `Remedy` is a way out that Warpseal itself has. The command line shows it as a flag or a
/// command, and the window as a button, so no sentence of the core needs to name either.
enum class Remedy {
  none,
  replace,
  repair,
  salvage,
  split,
  allow_changes,
  restore_into,
  salvage_partial,
  clean,
  rekey,
  choose_recovery_key,
  give_passphrase_file,
  give_key_file,
  give_identity,
  give_recipient,
  list_members,
  list_slots,
  list_devices,
  unpack_with_tar,
  selftest,
  help,
};

/// An `ErrorDefinition` holds what all errors with one code share. The hint may use the cause's
/// arguments.
struct ErrorDefinition {
  std::string_view code;
  ErrorKind kind;
  Sentence cause;
  Sentence hint{};
  Remedy remedy = Remedy::none;

  [[nodiscard]] constexpr size_t arity() const { return std::max(cause.arity(), hint.arity()); }
};

/// An `ErrorType` is the definition of one error. The compiler checks that it is given `Arity`
/// values.
template <size_t Arity>
struct ErrorType : ErrorDefinition {};

/// Defines `msg::CODE` from a kind and a cause, which a hint and a remedy may follow.
#define WARPSEAL_ERROR(code, kind, ...)                                                           \
  inline constexpr ErrorType<ErrorDefinition{#code, ErrorKind::kind, __VA_ARGS__}.arity()> code { \
    { #code, ErrorKind::kind, __VA_ARGS__ }                                                       \
  }

/// A `DisplayName` is a file's name in a message. It converts from a path, which on Windows is no
/// string.
struct DisplayName {
  DisplayName() = default;
  DisplayName(const char* name) : text(name) {}
  DisplayName(std::string name) : text(std::move(name)) {}
  DisplayName(const std::filesystem::path& path) : text(path.string()) {}

  std::string text;
};

/// Every failure of the core is one of these. No argument may hold a secret.
class Error : public std::exception {
 public:
  template <class... Values>
  Error(const ErrorType<sizeof...(Values)>& type, const Values&... values)
      : Error(std::vector<Message::Argument>{Message::Argument(values)...}, type) {}

  // Each of these returns a changed copy, which keeps the code.

  /// Adds a file's name, unless the error has one already.
  [[nodiscard]] Error about(const DisplayName& file) const;
  /// Replaces the file name that the error has.
  [[nodiscard]] Error with_file(const DisplayName& file) const;
  /// Describes the file instead of naming it, where the name may be a secret given by mistake.
  [[nodiscard]] Error with_file(const Message& description) const;
  /// Puts a place, such as "line 3", before the cause.
  [[nodiscard]] Error at(const Message& place) const;
  [[nodiscard]] Error with_kind(ErrorKind kind) const;
  /// Replaces both the hint and the remedy.
  [[nodiscard]] Error with_advice(std::optional<Message> hint, Remedy remedy = Remedy::none) const;
  /// Adds a list, such as the members that differ or the ranges that are lost.
  [[nodiscard]] Error with_details(Messages lines) const;

  /// Returns the word that scripts see as `error_code`. It never changes once it is released.
  [[nodiscard]] std::string_view code() const { return code_; }
  [[nodiscard]] bool is(const ErrorDefinition& type) const { return code_ == type.code; }
  /// Returns whether the system gave this reason.
  [[nodiscard]] bool is(std::errc reason) const { return reason_ == reason; }
  /// Returns the system's `errno`, or 0 if the failure is not the system's.
  [[nodiscard]] int error_number() const { return static_cast<int>(reason_); }
  /// Returns whether another name for the output would avoid this error.
  [[nodiscard]] bool is_clash() const {
    return kind_ == ErrorKind::output_exists || kind_ == ErrorKind::output_protected;
  }
  [[nodiscard]] ErrorKind kind() const { return kind_; }
  [[nodiscard]] Remedy remedy() const { return remedy_; }
  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] const Message& cause() const { return cause_; }
  [[nodiscard]] const std::optional<Message>& hint() const { return hint_; }
  [[nodiscard]] const Messages& details() const { return details_; }
  /// Returns "file: cause". `what` is the same in English.
  [[nodiscard]] Message message() const;
  [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

 private:
  Error(const std::vector<Message::Argument>& values, const ErrorDefinition& type);
  friend Error system_failure(int error_number, const Message& action, const DisplayName& file,
                              const std::optional<Message>& reason);

  std::string_view code_;
  ErrorKind kind_;
  Remedy remedy_;
  std::errc reason_{};
  std::string file_;
  std::optional<Message> file_description_;
  Message cause_;
  std::optional<Message> hint_;
  Messages details_;
  std::string english_;
};

/// Reports a failed system call as "file: action: reason". The code and the hint follow from
/// `error_number`, and so does the reason unless one is given.
Error system_failure(int error_number, const Message& action, const DisplayName& file,
                     const std::optional<Message>& reason = {});

/// Returns the exception that is being handled, whatever its type, as an `Error`.
Error current_error();

void throw_if_stopped(const std::stop_token& stop);

/// Runs `job`, and gives `file`'s name to any `Error` of it that has none.
template <class Job>
auto about_file(const DisplayName& file, const Job& job) {
  try {
    return job();
  } catch (const Error& error) {
    throw error.about(file);
  }
}

}  // namespace warpseal
