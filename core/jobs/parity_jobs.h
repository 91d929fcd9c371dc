// What the other jobs have to do with a file's parity.
#pragma once

#include "core/files/parity_file.h"
#include "core/jobs/job.h"

namespace warpseal {

/// Throws what can be known before there is a file to make parity for.
void check_parity_output(const std::filesystem::path& sealed, double percent, bool replace,
                         const OverwriteGuard& guard);

/// Gives the file that `transaction` has created parity of `percent`, or else as much as the file
/// that it replaces had. Parity that cannot be made must not cost the file, so that is returned.
std::optional<Error> add_parity(Transaction& transaction, std::optional<double> percent,
                                std::optional<uint64_t> volume_bytes, bool replace,
                                const PassContext& pass);

/// Empty if there is no parity beside it that can be read.
std::optional<ParityLabel> label_beside(const std::filesystem::path& sealed);

void write_labels(const File& parity, const ParityLabel& label);
/// Writes the transaction's parity, whose label is `old`, into `sink` with another spare header.
void copy_parity(Transaction& transaction, const ParityLabel& old, ByteView header, Sink& sink,
                 const PassContext& pass);
/// So that a key that was removed does not live on in the parity.
void replace_spare_header(Transaction& transaction, const ParityLabel& old, ByteView header,
                          const PassContext& pass);

/// Whether `error`, from opening `input`, may come of damage that the parity beside it is for.
bool parity_may_mend(const std::filesystem::path& input, const Error& error);

}  // namespace warpseal
