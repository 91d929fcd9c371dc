// What the other jobs have to do with a file's parity.
#pragma once

#include "core/files/parity_file.h"
#include "core/jobs/job.h"

namespace warpseal {

/// Throws what can be known before there is a file to protect.
void check_parity_output(const std::filesystem::path& sealed, double percent, bool replace,
                         const Plan& plan);
Tally make_parity(const VolumeSet& volumes, double percent, bool replace, JobContext& context);

/// Empty if there is no parity beside it that can be read.
std::optional<ParityLabel> label_beside(const std::filesystem::path& sealed);
void write_labels(const File& parity, const ParityLabel& label);
/// So that a passphrase that was removed does not live on in the parity.
void replace_spare_header(const std::filesystem::path& sealed, ParityLabel label, ByteView header,
                          const PassContext& pass);

/// Whether `error`, from opening `input`, may come of damage that the parity beside it is for.
bool parity_may_mend(const std::filesystem::path& input, const Error& error);

}  // namespace warpseal
