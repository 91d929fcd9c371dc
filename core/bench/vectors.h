// This file provides the self-test's vectors.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/bench/task.h"

namespace warpseal::bench {

struct TestVector {
  std::string origin;
  Task task;
  Bytes input;
  std::optional<Bytes> expected;  // Empty when the input is forged, and must be refused.
};

/// Returns the worked examples of each mode's standard, in both directions.
std::vector<TestVector> standard_examples();

/// Returns random messages with OpenSSL's results, from empty to about `largest_bytes`. They cover
/// every mode and key size, ragged ends, counters that carry or wrap, odd IVs, AAD, short and
/// forged tags.
std::vector<TestVector> random_vectors(size_t largest_bytes);

struct NistVectors {
  std::vector<TestVector> vectors;
  size_t skipped = 0;  // Their length is not a whole number of bytes.
};

/// Reads, by mode, the .rsp files of NIST's validation program in `folder`, and its AES_CTR.txt.
/// Throws if there is none, or if one is malformed.
std::map<std::string_view, NistVectors> read_nist_folder(const std::filesystem::path& folder);

}  // namespace warpseal::bench
