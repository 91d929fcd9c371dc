#include "core/files/output.h"

#include "core/files/transaction.h"

namespace warpseal {

std::unique_ptr<Sink> create_file(const std::filesystem::path& output, FileSinkOptions options,
                                  const OverwriteGuard& guard) {
  guard.check_name(output, options.replace, OverwriteGuard::Shape::file);
  const auto transaction =
      std::make_shared<Transaction>(output, Transaction::Subject::plain_file, guard);
  options.before_naming = [transaction, &guard, replace = options.replace] {
    guard.check_name(transaction->name(), replace, OverwriteGuard::Shape::file);
    transaction->check_not_changed_since(transaction->version());
  };
  return std::make_unique<FileSink>(output, std::move(options));
}

std::unique_ptr<Sink> open_output(const std::filesystem::path& output, FileSinkOptions options,
                                  const OverwriteGuard& guard, const std::stop_token& stop) {
  if (!is_stream_output(output)) return create_file(output, std::move(options), guard);
  guard.check_stream(output);
  return std::make_unique<StreamSink>(open_stream_output(output, stop));
}

}  // namespace warpseal
