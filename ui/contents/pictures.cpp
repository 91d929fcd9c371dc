#include "ui/contents/pictures.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

#include "core/platform/machine.h"
#include "ui/common/worker.h"

namespace warpseal::ui {
namespace {

// An archive may come from anyone, so only plain raster formats are read. SVG can name other files.
constexpr std::array kPictureFormats{"jpeg", "png", "gif", "webp", "bmp", "tiff"};
constexpr uint64_t kMaxPictureBytes = 64 * kMiB;
constexpr int64_t kMaxPicturePixels = 64'000'000;
constexpr int kMaxDecodedMebibytes = 256;

constexpr qsizetype kThumbnailCacheBytes = 64 * kMiB;
/// This is more than a screen shows. Older requests are for what has been scrolled past.
constexpr size_t kMaxWaitingThumbnails = 300;

/// Centres a picture in a transparent square, so that all thumbnails line up.
QImage squared(const QImage& picture, int side) {
  if (picture.isNull()) return {};
  QImage square(side, side, QImage::Format_ARGB32_Premultiplied);
  square.fill(Qt::transparent);
  QPainter(&square).drawImage(square.rect().center() - picture.rect().center(), picture);
  return square;
}

}  // namespace

bool has_picture_name(QStringView name) {
  const auto has_extension = [&](const char* extension) {
    return name.endsWith('.' + QString(extension), Qt::CaseInsensitive);
  };
  return has_extension("jpg") || has_extension("tif") ||
         std::ranges::any_of(kPictureFormats, has_extension);
}

QImage read_picture(Source& file, int side, const std::stop_token& stop) {
  const uint64_t size = file.random_access_size().value();
  if (size > kMaxPictureBytes) return {};
  WipedBuffer buffer;
  const MutableByteView content = buffer.first(size);
  file.read_at(0, content, stop);
  QByteArray bytes = QByteArray::fromRawData(text_of(content).data(), static_cast<qsizetype>(size));
  QImageReader::setAllocationLimit(kMaxDecodedMebibytes);
  for (const char* format : kPictureFormats) {
    QBuffer device(&bytes);
    QImageReader reader(&device, format);
    reader.setAutoDetectImageFormat(false);
    if (!reader.canRead()) continue;
    const QSize whole = reader.size();
    if (int64_t{whole.width()} * whole.height() > kMaxPicturePixels) return {};
    if (whole.width() > side || whole.height() > side)
      reader.setScaledSize(whole.scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1}));
    reader.setAutoTransform(true);
    return reader.read();
  }
  return {};
}

Thumbnails::Thumbnails(std::shared_ptr<const Archive> archive, double pixel_ratio)
    : archive_(std::move(archive)),
      side_pixels_(qRound(kSide * pixel_ratio)),
      cache_(kThumbnailCacheBytes) {
  // One core stays free for scrolling.
  workers_.setMaxThreadCount(static_cast<int>(std::clamp(usable_cores() - 1, 1U, 4U)));
}

Thumbnails::~Thumbnails() {
  stop_.request_stop();
  workers_.clear();
  workers_.waitForDone();
}

QIcon Thumbnails::of(MemberId member) {
  if (const QIcon* icon = cache_.object(member)) return *icon;
  const std::scoped_lock lock(mutex_);
  if (!requested_.insert(member).second) {
    // It is still in view, so it moves ahead of what is not.
    if (std::erase(waiting_, member) > 0) waiting_.push_back(member);
    return {};
  }
  waiting_.push_back(member);
  if (waiting_.size() > kMaxWaitingThumbnails) {
    requested_.erase(waiting_.front());
    waiting_.pop_front();
  } else {
    workers_.start([this] { make_next(); });
  }
  return {};
}

void Thumbnails::make_next() {
  std::unique_lock lock(mutex_);
  const MemberId member = waiting_.back();
  waiting_.pop_back();
  lock.unlock();
  QImage picture;
  // A member that cannot be read keeps its plain icon. Its preview gives the reason.
  failure_of([&] {
    Plaintext file = archive_->open(member, stop_.get_token());
    picture = squared(read_picture(file, side_pixels_, stop_.get_token()), side_pixels_);
  });
  QMetaObject::invokeMethod(
      this, [=, this] { keep(member, picture); }, Qt::QueuedConnection);
}

void Thumbnails::keep(MemberId member, const QImage& picture) {
  requested_.erase(member);
  auto* icon = new QIcon;
  if (!picture.isNull()) {
    const QPixmap pixmap = QPixmap::fromImage(picture);
    icon->addPixmap(pixmap);
    icon->addPixmap(pixmap, QIcon::Selected);  // Otherwise a selected one would be tinted.
  }
  cache_.insert(member, icon, std::max<qsizetype>(picture.sizeInBytes(), kKiB));
  Q_EMIT made();
}

}  // namespace warpseal::ui
