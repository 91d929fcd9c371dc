#include "ui/secrets/window_dialogue.h"

#include <future>

#include <QApplication>

#include "ui/common/messages.h"
#include "ui/secrets/secret_field.h"

namespace warpseal::ui {
namespace {

using Answer = std::promise<std::optional<SecretBytes>>;

/// Returns the open modal dialog, if any, since it would cover a child of the window.
QWidget* topmost(QWidget* window) {
  QWidget* modal = QApplication::activeModalWidget();
  return modal != nullptr ? modal : window;
}

Dialog* open_question(QWidget* parent, const QString& question,
                      const std::shared_ptr<Answer>& answer) {
  auto* dialog = new Dialog(parent, "keyQuestion", QObject::tr("Your private key"), question);
  auto* field = new SecretField(QObject::tr("Passphrase or PIN"), "keyAnswer");
  QPushButton* unlock = make_primary_button(QObject::tr("Unlock"), "keyUnlock");
  dialog->add(field);
  dialog->add_buttons({nullptr, dialog->make_closer(QObject::tr("Cancel")), unlock});
  QObject::connect(unlock, &QPushButton::clicked, dialog, &QDialog::accept);
  const auto reply = [field, answer](int result) {
    answer->set_value(result == QDialog::Accepted ? std::optional(field->utf8()) : std::nullopt);
    field->forget();
  };
  QObject::connect(dialog, &QDialog::finished, field, reply, Qt::SingleShotConnection);
  dialog->open();
  field->setFocus();
  return dialog;
}

}  // namespace

void WindowDialogue::install_for(QWidget* window) {
  auto dialogue = std::make_shared<WindowDialogue>();
  dialogue->widgets_->window = window;
  install(dialogue);
}

void WindowDialogue::on_window_thread(std::function<void(Widgets&)> work) {
  const auto run = [widgets = widgets_, work = std::move(work)] {
    if (widgets->window) work(*widgets);
  };
  QMetaObject::invokeMethod(QApplication::instance(), run, Qt::QueuedConnection);
}

void WindowDialogue::show(const std::string& message) {
  on_window_thread([text = sentence(shown(message))](Widgets& widgets) {
    if (widgets.message) return widgets.message->explain(text);
    widgets.message =
        new Dialog(topmost(widgets.window), "keyMessage", QObject::tr("Your private key"), text);
    widgets.message->add_buttons({nullptr, widgets.message->make_closer(QObject::tr("Close"))});
    widgets.message->open();
  });
}

SecretBytes WindowDialogue::ask(const Message& question, const std::stop_token& stop) {
  const auto answer = std::make_shared<Answer>();
  auto awaited = answer->get_future();
  finished();
  on_window_thread([answer, text = shown(question)](Widgets& widgets) {
    widgets.question = open_question(topmost(widgets.window), text, answer);
  });
  while (awaited.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
    if (stop.stop_requested()) finished();
    throw_if_stopped(stop);
  }
  const std::optional<SecretBytes> typed = awaited.get();
  if (!typed) throw Error(msg::key_not_unlocked);
  return *typed;
}

void WindowDialogue::finished() {
  on_window_thread([](Widgets& widgets) {
    for (QPointer<Dialog>* dialog : {&widgets.message, &widgets.question}) {
      if (*dialog) std::exchange(*dialog, nullptr)->reject();
    }
  });
}

}  // namespace warpseal::ui
