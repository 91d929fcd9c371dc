#include "core/base/error.h"

#include <cerrno>
#include <new>

#include "core/base/messages.h"

namespace warpseal {
namespace {

const ErrorType<2>& type_for(int error_number) {
  switch (error_number) {
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
      return msg::drive_full;
    case EACCES:
    case EPERM:
      return msg::no_permission;
    case EROFS:
      return msg::read_only_drive;
    case EFBIG:
      return msg::file_too_large;
    case ENAMETOOLONG:
      return msg::name_too_long;
    case EPIPE:
      return msg::broken_pipe;
    case EIO:
      return msg::drive_failed;
    case EBUSY:
      return msg::in_use;
    case EMFILE:
      return msg::too_many_open_files;
    case ENOENT:
    case ENOTDIR:
      return msg::not_found;
    default:
      return msg::system_error;
  }
}

/// The system's own words follow its language, if any, and not the one chosen in the window.
Message reason_for(int error_number) {
  switch (error_number) {
    case ENOENT:
      return msg::no_such_file;
    case EACCES:
      return msg::permission_denied;
    case EPERM:
      return msg::not_permitted;
    case ENOSPC:
      return msg::no_space_left;
    case EROFS:
      return msg::read_only_system;
    case EFBIG:
      return msg::too_large_a_file;
    case ENAMETOOLONG:
      return msg::too_long_a_name;
    case EIO:
      return msg::input_output_error;
    default:
      return {msg::verbatim, std::generic_category().message(error_number)};
  }
}

}  // namespace

Error::Error(const std::vector<Message::Argument>& values, const ErrorDefinition& type)
    : code_(type.code),
      kind_(type.kind),
      remedy_(type.remedy),
      cause_(type.code, type.cause, values),
      english_(cause_.text()) {
  if (*type.hint.text == '\0') return;
  const bool hint_has_count = type.hint.singular != nullptr;
  hint_.emplace(type.code, type.hint, hint_has_count ? values : cause_.arguments());
}

Error Error::about(const DisplayName& file) const {
  return file_.empty() ? with_file(file) : *this;
}

Error Error::with_file(const DisplayName& file) const {
  Error copy = *this;
  copy.file_ = file.text;
  copy.file_description_.reset();
  copy.english_ = copy.message().text();
  return copy;
}

Error Error::with_file(const Message& description) const {
  Error copy = with_file(description.text());
  copy.file_description_ = description;
  return copy;
}

Error Error::at(const Message& place) const {
  Error copy = *this;
  copy.cause_ = Message(msg::labelled, place, cause_);
  copy.english_ = copy.message().text();
  return copy;
}

Error Error::with_kind(ErrorKind kind) const {
  Error copy = *this;
  copy.kind_ = kind;
  return copy;
}

Error Error::with_advice(std::optional<Message> hint, Remedy remedy) const {
  Error copy = *this;
  copy.hint_ = std::move(hint);
  copy.remedy_ = remedy;
  return copy;
}

Error Error::with_details(Messages lines) const {
  Error copy = *this;
  copy.details_ = std::move(lines);
  return copy;
}

Message Error::message() const {
  if (file_description_) return {msg::labelled, *file_description_, cause_};
  return file_.empty() ? cause_ : Message(msg::labelled, file_, cause_);
}

Error system_failure(int error_number, const Message& action, const DisplayName& file,
                     const std::optional<Message>& reason) {
  Error error(type_for(error_number), action, reason.value_or(reason_for(error_number)));
  error.reason_ = static_cast<std::errc>(error_number);
  return error.about(file);
}

Error current_error() {
  try {
    throw;
  } catch (const Error& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return msg::out_of_memory;
  } catch (const std::filesystem::filesystem_error& error) {
    return system_failure(error.code().value(), msg::cannot_use, error.path1());
  } catch (const std::system_error& error) {
    return system_failure(error.code().value(), msg::cannot_start_thread, {})
        .with_advice(msg::raise_process_limits);
  } catch (const std::exception& error) {
    return {msg::internal_error, error.what()};
  }
}

void throw_if_stopped(const std::stop_token& stop) {
  if (stop.stop_requested()) throw Error(msg::cancelled);
}

}  // namespace warpseal
