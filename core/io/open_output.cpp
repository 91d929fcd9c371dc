#include "core/io/open_output.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <chrono>
#include <thread>

#include "core/base/error.h"
#include "core/io/stream_sink.h"

namespace warpseal {
namespace {

std::optional<int> descriptor_named_by(const std::filesystem::path& path) {
  if (is_standard_stream(path) || path == "/dev/stdout") return STDOUT_FILENO;
  if (path == "/dev/stderr") return STDERR_FILENO;
  if (path.parent_path() != "/dev/fd" && path.parent_path() != "/proc/self/fd") return {};
  const std::string digits = path.filename();
  int number = -1;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

Descriptor open_stream(const std::filesystem::path& path, const std::stop_token& stop) {
  if (const std::optional<int> number = descriptor_named_by(path)) {
    return Descriptor::duplicate(*number, *number == STDOUT_FILENO ? "standard output" : path);
  }
  for (;;) {
    const int number = open(path.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC | O_NOCTTY);
    if (number >= 0) return {number, path};
    const int error_number = errno;
    const bool awaits_reader = error_number == ENXIO && std::filesystem::is_fifo(path);
    if (!awaits_reader) throw system_failure(error_number, "write it", path);
    throw_if_stopped(stop);
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
}

}  // namespace

bool is_stream_output(const std::filesystem::path& path) {
  if (descriptor_named_by(path)) return true;
  const std::optional<FileStatus> status = status_of(path);
  return status && (S_ISFIFO(status->st_mode) || S_ISCHR(status->st_mode));
}

bool is_standard_output(const std::filesystem::path& path) {
  return descriptor_named_by(path) == STDOUT_FILENO;
}

std::unique_ptr<Sink> open_output(const std::filesystem::path& path, const FileSinkOptions& options,
                                  const std::stop_token& stop) {
  if (is_stream_output(path)) return std::make_unique<StreamSink>(open_stream(path, stop));
  return std::make_unique<FileSink>(path, options);
}

void refuse_output_onto(const FileStatus& input, const std::filesystem::path& output) {
  FileStatus status{};
  const std::optional<int> number = descriptor_named_by(output);
  const bool exists = (number ? fstat(*number, &status) : stat(output.c_str(), &status)) == 0;
  const bool holds_data =
      S_ISREG(input.st_mode) || S_ISBLK(input.st_mode) || S_ISDIR(input.st_mode);
  if (exists && holds_data && is_same_file(input, status)) {
    throw Error(ErrorKind::failure, "the output is the same file as the input",
                "Choose another name for the output.")
        .about(number ? "" : output);
  }
}

}  // namespace warpseal
