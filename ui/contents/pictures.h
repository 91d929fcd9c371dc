// This file makes pictures of members, in memory and off the window's thread.
#pragma once

#include <deque>
#include <mutex>
#include <unordered_set>

#include <QCache>
#include <QIcon>
#include <QImage>
#include <QThreadPool>

#include "core/jobs/archive.h"

namespace warpseal::ui {

/// Returns whether the name is that of a kind of picture that Warpseal shows.
bool has_picture_name(QStringView name);

/// Returns the picture in `file`, upright and scaled down to fit a square of `side` pixels. The
/// result is null for a file that is no such picture, or is past 64 MiB or 64 million pixels.
QImage read_picture(Source& file, int side, const std::stop_token& stop);

/// Makes thumbnails as views ask for them, and keeps the latest 64 MiB of them.
class Thumbnails : public QObject {
  Q_OBJECT

 public:
  static constexpr int kSide = 128;

  Thumbnails(std::shared_ptr<const Archive> archive, double pixel_ratio);
  ~Thumbnails() override;

  /// Returns a member's thumbnail. If it is still to be made, this returns a null icon, and `made`
  /// follows.
  QIcon of(MemberId member);

 Q_SIGNALS:
  void made();

 private:
  void make_next();
  void keep(MemberId member, const QImage& picture);

  std::shared_ptr<const Archive> archive_;
  int side_pixels_;
  QCache<MemberId, QIcon> cache_;
  std::unordered_set<MemberId> requested_;
  std::mutex mutex_;
  std::deque<MemberId> waiting_;  // The latest request, at the back, is served first.
  std::stop_source stop_;
  QThreadPool workers_;
};

}  // namespace warpseal::ui
