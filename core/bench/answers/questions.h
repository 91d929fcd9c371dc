#pragma once

// The sources of known answers.

#include <filesystem>

#include "core/bench/answers/solver.h"

namespace warpseal::bench {

/// The worked examples of FIPS 197, SP 800-38A and the GCM specification, in both directions.
std::vector<Question> standard_examples();

/// Random messages that OpenSSL has answered, from empty to about `largest_bytes`: every key size,
/// padding, ragged ends, counters that carry or wrap, odd IVs, AAD, short and forged tags.
std::vector<Question> random_questions(size_t largest_bytes);

/// Every ECB*.rsp and gcm*.rsp of NIST's validation program in `folder`, and its AES_CTR.txt.
/// Throws if there is none, or if one is malformed.
std::vector<Question> read_nist_folder(const std::filesystem::path& folder);

/// The question that decrypts this one's answer.
Question reversed(const Question& question);

}  // namespace warpseal::bench
