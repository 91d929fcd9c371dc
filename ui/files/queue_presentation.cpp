#include "core/base/text.h"
#include "ui/files/queue_model.h"

namespace warpseal::ui {
namespace {

QString cell_text(const QueueItem& item, QueueModel::Column column) {
  if (column == QueueModel::kName) return shown_name(item.path);
  if (column == QueueModel::kResult) {
    return item.outcome.state == ItemState::checking ? QueueModel::tr("Checking…")
                                                     : item.outcome.text;
  }
  if (!item.info) return {};
  if (column == QueueModel::kSize) return shown_figure(format_size(item.info->bytes));
  if (item.decrypts() && item.is_to_be_opened && item.is_pending()) return QueueModel::tr("Open");
  return item.decrypts() ? QueueModel::tr("Decrypt") : QueueModel::tr("Encrypt");
}

QIcon kind_icon(const QueueItem& item) {
  static const std::array icons{themed_icon("file"), themed_icon("lock"), themed_icon("folder")};
  if (item.decrypts()) return icons[1];
  return icons.at(item.info && item.info->kind == ItemInfo::Kind::folder ? 2 : 0);
}

QIcon state_icon(ItemState state) {
  static const QIcon running = themed_icon("running", &Colors::accent);
  static const QIcon waiting = themed_icon("waiting");
  static const QIcon left_out = themed_icon("skipped");
  static const std::array by_tone{waiting, tone_icon(Tone::good), tone_icon(Tone::warning),
                                  tone_icon(Tone::bad)};
  if (state == ItemState::running) return running;
  if (state == ItemState::skipped || state == ItemState::cancelled) return left_out;
  return by_tone.at(static_cast<size_t>(tone_of(state)));
}

}  // namespace

QVariant cell_data(const QueueItem& item, QueueModel::Column column, int role) {
  const bool is_name = column == QueueModel::kName;
  const bool is_result = column == QueueModel::kResult;
  switch (role) {
    case Qt::DisplayRole:
      return cell_text(item, column);
    case Qt::ToolTipRole:
      return plain_tooltip(is_name ? shown(path_bytes(item.path)) : cell_text(item, column));
    case Qt::DecorationRole:
      if (is_name) return kind_icon(item);
      return is_result ? state_icon(item.outcome.state) : QVariant();
    case Qt::ForegroundRole:
      return is_result ? colors().of(tone_of(item.outcome.state)) : QVariant();
    case Qt::TextAlignmentRole:
      return column_alignment(column);
    default:
      return {};
  }
}

QVariant column_alignment(QueueModel::Column column) {
  const Qt::Alignment horizontal =
      std::array{Qt::AlignLeft, Qt::AlignRight, Qt::AlignHCenter, Qt::AlignLeft}.at(column);
  return static_cast<int>(Qt::AlignVCenter | (horizontal));
}

QString ready_text(const ItemInfo& info) {
  if (info.foreign_program.empty()) return QueueModel::tr("Ready");
  return QueueModel::tr("Made by %1, which Warpseal cannot decrypt")
      .arg(shown(info.foreign_program));
}

Tone tone_of(ItemState state) {
  if (state == ItemState::done) return Tone::good;
  if (state == ItemState::done_with_warning) return Tone::warning;
  return state == ItemState::failed || state == ItemState::wrong_secret ||
                 state == ItemState::damaged
             ? Tone::bad
             : Tone::neutral;
}

}  // namespace warpseal::ui
