// The messages about the GPU and the chunks.
#pragma once

#include "core/platform/messages.h"

namespace warpseal::msg {

// Sentences that several messages share.
constexpr Sentence kCardMayBeFaulty = tr("The card may be faulty or overclocked.");

// Errors. docs/error-codes.md lists their codes, which never change.
WARPSEAL_ERROR(past_format_size, failure, tr("it is larger than the 4 PiB that the format allows"));
WARPSEAL_ERROR(truncated_content, damaged,
               tr("the file is truncated: all from byte %1 on is missing"), kCopyItAgain,
               Remedy::salvage);
WARPSEAL_ERROR(range_past_end, usage, tr("the range goes on beyond the end of the content"));
WARPSEAL_ERROR(built_without_cuda, gpu, tr("this Warpseal was built without CUDA"),
               tr("Install a release package, or build with a CUDA toolkit."));
WARPSEAL_ERROR(no_such_gpu, gpu, tr("there is no GPU %1"), {}, Remedy::list_devices);
WARPSEAL_ERROR(no_driver, gpu, tr("no NVIDIA driver is installed"),
               tr("Warpseal needs %1 or later."));
WARPSEAL_ERROR(no_gpu, gpu, tr("no NVIDIA GPU was found"),
               tr("If there is one, check nvidia-smi and CUDA_VISIBLE_DEVICES."));
WARPSEAL_ERROR(gpu_out_of_memory, gpu, tr("the GPU has no free memory"),
               tr("Close other programs that use the GPU."));
WARPSEAL_ERROR(gpu_unsupported, gpu, tr("this Warpseal has no code for this GPU"),
               tr("Releases support the GeForce 16 and 20 series and everything newer. If you "
                  "built Warpseal before the card was there, run app/run again."));
WARPSEAL_ERROR(driver_mismatch, gpu, tr("the NVIDIA driver does not match its kernel module"),
               tr("Restart the computer to finish the driver's update."));
WARPSEAL_ERROR(driver_too_old, gpu,
               tr("the NVIDIA driver is too old: it is %1, and Warpseal needs %2 or later"),
               tr("Get one from your distribution, or from https://www.nvidia.com/drivers. If you "
                  "built Warpseal, running app/run again adds the code for drivers from 525 on."));
WARPSEAL_ERROR(gpu_failed, gpu, tr("the GPU failed: %1"), tr("The next run tries the card again."));
WARPSEAL_ERROR(gpu_wrong_result, gpu, tr("the GPU gave a result that failed its check"),
               kCardMayBeFaulty, Remedy::selftest);
WARPSEAL_ERROR(gpu_needs_restart, gpu,
               tr("Warpseal must be restarted to use the GPU after its fault"),
               tr("It now says: %1."));
WARPSEAL_ERROR(no_such_kernel, gpu, tr("no kernel named %1 fits this GPU"), {}, Remedy::selftest);
WARPSEAL_ERROR(gpu_failed_known_answer, gpu, tr("the GPU failed its known-answer test"),
               kCardMayBeFaulty, Remedy::selftest);
WARPSEAL_ERROR(openssl_finds_other_content, different,
               tr("OpenSSL finds other content from byte %1 on"));
WARPSEAL_ERROR(damaged_chunk, damaged, tr("the file is damaged: %1 fail their check"),
               kUseAnotherCopy, Remedy::salvage);
WARPSEAL_ERROR(damaged_last_chunk, damaged,
               tr("the file is damaged: %1 fail their check; it may be truncated, or have bytes "
                  "added, such as a line end"),
               kUseAnotherCopy, Remedy::salvage);

// Remarks, losses, hints and parts of other messages.
WARPSEAL_MESSAGE(driver_for_cuda, tr("one for CUDA %1"));
WARPSEAL_MESSAGE(cuda_error, tr("CUDA error %1"));
WARPSEAL_MESSAGE(using_cpu, tr("Using the CPU: %1."));
WARPSEAL_MESSAGE(redone_on_cpu,
                 tr("The GPU gave a wrong result, so the CPU did that part again. Your data is "
                    "right, but the card may be faulty or overclocked."));
WARPSEAL_MESSAGE(needs_shared_memory, tr("it needs %1 of shared memory"));
WARPSEAL_MESSAGE(needs_clmad,
                 tr("it needs sm_80, driver 580 and a build with CUDA 13.3, or later ones"));
WARPSEAL_MESSAGE(last_chunk_lost,
                 tr("the last chunk is lost, so the file may have gone on beyond it"));
WARPSEAL_MESSAGE(byte_range, tr("bytes %1 to %2"));
WARPSEAL_MESSAGE(byte_range_with_content, tr("bytes %1 to %2 (content bytes %3 to %4)"));
WARPSEAL_MESSAGE(bytes_from, tr("any bytes from %1 on"));
WARPSEAL_MESSAGE(lost_bytes, kLost);

}  // namespace warpseal::msg
