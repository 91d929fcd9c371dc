// A window that starts a real drag of the files named as its arguments when it is pressed.

#include <cstdio>

#include <QApplication>
#include <QDrag>
#include <QMimeData>
#include <QUrl>
#include <QWidget>

namespace {

class DragSource : public QWidget {
 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    std::puts("ready");
    std::fflush(stdout);
  }

  void mouseMoveEvent(QMouseEvent* /*event*/) override {
    QList<QUrl> urls;
    for (const QString& path : QApplication::arguments().mid(1)) urls << QUrl::fromLocalFile(path);
    auto* offer = new QMimeData;
    offer->setUrls(urls);
    auto* drag = new QDrag(this);
    drag->setMimeData(offer);
    drag->exec(Qt::CopyAction | Qt::MoveAction, Qt::MoveAction);
  }
};

}  // namespace

int main(int count, char** values) {
  const QApplication application(count, values);
  DragSource window;
  window.setGeometry(1100, 0, 150, 150);
  window.show();
  return QApplication::exec();
}
