#include "ui/platform/session_watcher.h"

#include <windows.h>
// This needs the types of the one above.
#include <wtsapi32.h>

#include <QWindow>

namespace warpseal::ui {
namespace {

/// Windows sends these notices only to windows, so this is one that is never shown.
class SessionListener final : public QWindow {
 public:
  explicit SessionListener(SessionWatcher& watcher) : watcher_(watcher) {
    WTSRegisterSessionNotification(window_handle(), NOTIFY_FOR_THIS_SESSION);
  }
  ~SessionListener() override { WTSUnRegisterSessionNotification(window_handle()); }

 protected:
  bool nativeEvent(const QByteArray& /*type*/, void* event, qintptr* /*result*/) override {
    const MSG& notice = *static_cast<const MSG*>(event);
    const bool locks = notice.message == WM_WTSSESSION_CHANGE && notice.wParam == WTS_SESSION_LOCK;
    const bool sleeps = notice.message == WM_POWERBROADCAST && notice.wParam == PBT_APMSUSPEND;
    if (locks || sleeps) Q_EMIT watcher_.user_left();
    return false;
  }

 private:
  [[nodiscard]] HWND window_handle() const {
    return reinterpret_cast<HWND>(winId());  // NOLINT(performance-no-int-to-ptr)
  }

  SessionWatcher& watcher_;
};

}  // namespace

SessionWatcher::SessionWatcher() : listener_(std::make_unique<SessionListener>(*this)) {}

}  // namespace warpseal::ui
