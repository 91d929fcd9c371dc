#include "ui/secrets/clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTimer>

namespace warpseal::ui {

void copy_secret(const QString& text, std::chrono::milliseconds lifetime) {
  auto* offer = new QMimeData;
  offer->setText(text);
  offer->setData("x-kde-passwordManagerHint", "secret");
  QGuiApplication::clipboard()->setMimeData(offer);
  // The clipboard deletes the offer when something replaces it, which cancels both of these.
  const auto clear = [] { QGuiApplication::clipboard()->clear(); };
  QTimer::singleShot(lifetime, offer, [clear] { QTimer::singleShot(0, clear); });
  QObject::connect(qApp, &QGuiApplication::aboutToQuit, offer, clear);
}

}  // namespace warpseal::ui
