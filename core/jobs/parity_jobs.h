// These functions let the other jobs check, make and update a file's parity.
#pragma once

#include "core/files/parity_file.h"
#include "core/jobs/job.h"

namespace warpseal {

/// Throws if it is clear, even before `sealed` exists, that its parity cannot be written.
void check_parity_output(const std::filesystem::path& sealed, double percent, bool replace,
                         const OverwriteGuard& guard);

/// Adds `percent` of parity to the file that `transaction` has created, or else as much as the
/// replaced file had. If that fails, it returns the error, so that the file can still be committed.
/// It throws only for a stop or a failing drive.
std::optional<Error> add_parity(Transaction& transaction, std::optional<double> percent,
                                std::optional<uint64_t> volume_bytes, bool replace,
                                const PassContext& pass);

/// Returns the label of the parity beside `sealed`, or nothing if none can be read.
std::optional<ParityLabel> label_beside(const std::filesystem::path& sealed);

void write_labels(const File& parity, const ParityLabel& label);
/// Writes the transaction's parity, whose label is `old`, into `sink` with another spare header.
void copy_parity(Transaction& transaction, const ParityLabel& old, ByteView header, Sink& sink,
                 const PassContext& pass);
/// Replaces the parity's spare header, so that a removed key does not live on in it.
void replace_spare_header(Transaction& transaction, const ParityLabel& old, ByteView header,
                          const PassContext& pass);

/// Returns whether `error`, from opening `input`, may be due to damage that its parity can mend.
bool parity_may_mend(const std::filesystem::path& input, const Error& error);

}  // namespace warpseal
