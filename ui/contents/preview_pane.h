#pragma once

#include <QStackedWidget>

#include "core/jobs/archive.h"
#include "ui/common/worker.h"
#include "ui/widgets/labels.h"

namespace warpseal::ui {

/// Shows one file as a picture or as plain text, which it reads on a worker thread.
class PreviewPane : public QStackedWidget {
  Q_OBJECT

 public:
  PreviewPane();

  using Opener = std::function<std::unique_ptr<Source>(const std::stop_token&)>;

  /// `open` is called on the worker thread.
  void show_file(const Opener& open);
  /// Shows only a note, and drops whatever was shown.
  void show_note(const QString& note);

 private:
  class PictureView;

  QLabel* note_ = make_note({}, "previewNote");
  QPlainTextEdit* text_ = make_text_view(tr("Preview"), "previewText");
  PictureView* picture_;
  uint64_t request_ = 0;  // Only the latest request's result is shown.
  Worker reader_;
};

}  // namespace warpseal::ui
