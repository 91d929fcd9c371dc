// What the tests of every system share with those of one.
#pragma once

#include "core/platform/folder.h"
#include "tests/core/system_faults.h"
#include "tests/support/files.h"
#include "tests/support/job_rig.h"

namespace warpseal::test {

class FileJobs : public testing::Test {
 protected:
  TempFolder folder;
  JobRig rig;
  Bytes content = seeded_bytes(1200 * kKiB);
  std::filesystem::path plain = folder.write("plain", content);
  std::filesystem::path sealed = folder.write("sealed", rig.seal(content));
  std::filesystem::path out = folder / "out";

  void expect_nothing_changed() {
    EXPECT_EQ(folder.names(), (Names{"plain", "sealed"}));
    EXPECT_TRUE(read_file(plain) == content);
  }

  /// Fails each system call of `job` in turn, until a run has no call left to fail.
  void fail_every_call(int error_number, const SystemFaults::Decider& filesystem,
                       const std::function<void()>& job,
                       const std::function<void(bool succeeded)>& check) {
    int failures = 0;
    for (int doomed = 0, calls = 1; calls > doomed - 1; ++doomed) {
      SCOPED_TRACE("call " + std::to_string(doomed));
      calls = 0;
      const std::optional<Error> error = error_of([&] {
        const SystemFaults faults([&](std::string_view call, int flags) {
          const int refusal = filesystem ? filesystem(call, flags) : 0;
          return refusal == 0 && calls++ == doomed ? error_number : refusal;
        });
        job();
      });
      if (error) {
        ++failures;
        EXPECT_EQ(error->error_number(), error_number) << error->what();
        EXPECT_TRUE(error->file().starts_with(folder.path().string())) << error->what();
      }
      check(!error);
    }
    EXPECT_GE(failures, 8);
  }
};

/// One wrong keystream bit in chunk 7, hashed as it is, so that the tag holds.
inline kernels::Status stray_keystream_bit(kernels::Direction way, const kernels::GcmKey& key,
                                           const kernels::ChunkBatch& batch,
                                           const kernels::LaunchTarget& target) {
  if (batch.first_index == 0) const_cast<uint8_t*>(batch.input)[7 * kernels::kChunkBytes] ^= 1;
  return openssl_path().chunks(way, key, batch, target);
}

constexpr auto kWholeTree =
    std::filesystem::copy_options::recursive | std::filesystem::copy_options::copy_symlinks;

class FolderJobs : public testing::Test {
 protected:
  FolderJobs() {
    folder.write("tree/large", seeded_bytes(700 * kKiB));
    for (const std::string name : {"a/1", "a/2", "b/1", "c/d/1"})
      folder.write("tree/" + name, name);
    if (kMakesSymlinks) Location(tree / "link").create_symlink("large");
    (void)Location(tree / "a/1").open().set_attribute("user.note", bytes_of("x"));
  }

  /// Runs `job` with each system call failing in turn, and `check` after each run.
  static void at_every_call(const std::function<void()>& job,
                            const std::function<void(bool)>& check) {
    int failures = 0;
    for (int doomed = 0, calls = 1; calls >= doomed; ++doomed) {
      SCOPED_TRACE("call " + std::to_string(doomed));
      calls = 0;
      const std::optional<Error> error = error_of([&] {
        const SystemFaults faults(
            [&](std::string_view, int) { return calls++ == doomed ? EIO : 0; });
        job();
      });
      if (error) ++failures;
      check(!error);
    }
    EXPECT_GE(failures, 8);
  }

  JobResult encrypt_and_remove(const std::function<bool(const Messages&)>& accept =
                                   [](const Messages&) { return true; }) {
    rig.accept_losses = accept;
    return rig.encrypt(
        {.input = tree, .output = sealed, .replace = true, .removes_originals = true});
  }

  TempFolder folder;
  JobRig rig;
  std::filesystem::path tree = folder / "tree";
  std::filesystem::path sealed = folder / "tree.wseal";
};

}  // namespace warpseal::test
