#include "core/platform/trash.h"

#include <windows.h>

#include <shellapi.h>

#include "core/base/text.h"
#include "core/platform/messages.h"
#include "core/platform/windows/calls.h"

namespace warpseal {

// Check for a Recycle Bin first, since without one the shell deletes for good.
void move_to_trash(const std::filesystem::path& path) {
  const auto refusal = [](const Message& reason) {
    return Error(msg::recycle_bin_refused, reason);
  };
  const std::filesystem::path real = real_input_path(folder_of(path)) / path.filename();
  if (!real.is_absolute() || GetDriveTypeW(real.root_path().c_str()) != DRIVE_FIXED)
    throw refusal(msg::drive_has_no_bin);
  // The shell would drop a last dot or space, and take another file.
  const auto is_misread = [](const std::filesystem::path& part) {
    const std::string name = part.string();
    return name.ends_with('.') || name.ends_with(' ') || is_device_name(name);
  };
  if (real.native().size() >= MAX_PATH || std::ranges::any_of(real, is_misread))
    throw refusal(msg::path_unfit_for_bin);

  const std::wstring list = real.native() + L'\0';
  SHFILEOPSTRUCTW operation{};
  operation.wFunc = FO_DELETE;
  operation.pFrom = list.c_str();
  // Windows asks before it deletes what is too large for the bin.
  operation.fFlags = FOF_ALLOWUNDO | FOF_WANTNUKEWARNING | FOF_NOCONFIRMATION | FOF_NOERRORUI |
                     FOF_SILENT | FOF_NO_CONNECTED_ELEMENTS;
  const int code = SHFileOperationW(&operation);
  if (operation.fAnyOperationsAborted != 0) throw refusal(msg::bin_cancelled);
  if (code == ERROR_SHARING_VIOLATION) throw refusal(msg::open_in_another_program);
  if (code != 0 || name_is_taken(path)) throw refusal(Message(msg::windows_error, code));
}

}  // namespace warpseal
