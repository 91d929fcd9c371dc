#pragma once

#include <QObject>
#include <QPointer>

#include "core/jobs/credentials.h"
#include "ui/widgets/dialogs.h"

namespace warpseal::ui {

/// Shows a private key's messages and questions in dialogs over the window.
class WindowDialogue final : public KeyDialogue {
 public:
  /// Installs a `WindowDialogue` whose dialogs belong to `window`.
  static void install_for(QWidget* window);

  void show(const std::string& message) override;
  SecretBytes ask(const Message& question, const std::stop_token& stop) override;
  [[nodiscard]] bool uses_terminal() const override { return false; }
  void finished() override;

 private:
  /// Holds the widgets, which only the window's thread may touch.
  struct Widgets {
    QPointer<QWidget> window;
    QPointer<Dialog> message;
    QPointer<Dialog> question;
  };

  void on_window_thread(std::function<void(Widgets&)> work);

  std::shared_ptr<Widgets> widgets_ = std::make_shared<Widgets>();
};

}  // namespace warpseal::ui
