#include "ui/contents/preview_pane.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QStringDecoder>

#include "core/base/text.h"
#include "ui/common/strings.h"
#include "ui/contents/pictures.h"

namespace warpseal::ui {
namespace {

constexpr int kPreviewSide = 1600;
constexpr uint64_t kMaxTextBytes = 64 * kKiB;

struct Preview {
  QImage picture{};
  std::optional<QString> text{};
};

/// Returns the start of `file`, or nothing if it is no text.
std::optional<QString> read_text(Source& file, const std::stop_token& stop) {
  const uint64_t size = file.random_access_size().value_or(0);
  WipedBuffer buffer;
  const MutableByteView start = buffer.first(std::min(size, kMaxTextBytes));
  file.read_at(0, start, stop);
  const QByteArrayView bytes(start.data(), static_cast<qsizetype>(start.size()));
  QString text = QStringDecoder(
      QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
  if (text.contains(QChar(0)) || text.startsWith("%PDF-")) return {};
  if (size > start.size())
    text += "\n\n" + PreviewPane::tr("[The preview ends here, after %1.]")
                         .arg(shown_figure(format_binary_size(start.size())));
  return text;
}

}  // namespace

/// Draws a picture as large as it fits, and never enlarged.
class PreviewPane::PictureView : public QWidget {
 public:
  QImage picture;

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QRect place({}, picture.size().scaled(size().boundedTo(picture.size()), Qt::KeepAspectRatio));
    place.moveCenter(rect().center());
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(place, picture);
  }
};

PreviewPane::PreviewPane() : picture_(new PictureView) {
  note_->setAlignment(Qt::AlignCenter);
  text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
  picture_->setObjectName("previewPicture");
  picture_->setAccessibleName(tr("Preview of the picture"));
  for (QWidget* view : std::initializer_list<QWidget*>{note_, text_, picture_}) addWidget(view);
  setMinimumWidth(200);
}

void PreviewPane::show_note(const QString& note) {
  ++request_;
  reader_.cancel();
  picture_->picture = {};
  text_->clear();
  note_->setText(note);
  setCurrentWidget(note_);
}

void PreviewPane::show_file(const Opener& open) {
  show_note({});
  const auto preview = std::make_shared<Preview>();
  reader_.attempt(
      [=](const std::stop_token& stop) {
        throw_if_stopped(stop);
        const std::unique_ptr<Source> file = open(stop);
        preview->text = read_text(*file, stop);
        if (!preview->text) preview->picture = read_picture(*file, kPreviewSide, stop);
      },
      [this, preview, request = request_](const std::optional<Error>& failure) {
        if (request != request_) return;
        if (failure) {
          note_->setText(explanation(*failure));
        } else if (preview->text && preview->text->isEmpty()) {
          note_->setText(tr("This file is empty."));
        } else if (preview->text) {
          text_->setPlainText(*preview->text);
          setCurrentWidget(text_);
        } else if (!preview->picture.isNull()) {
          picture_->picture = preview->picture;
          setCurrentWidget(picture_);
        } else {
          note_->setText(tr("There is no preview of this file."));
        }
      });
}

}  // namespace warpseal::ui
