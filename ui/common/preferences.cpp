#include "ui/common/preferences.h"

#include <array>

#include <QSettings>

#include "core/bench/bench.h"
#include "core/jobs/credentials.h"
#include "ui/platform/paths.h"

namespace warpseal::ui {
namespace {

// In the order of their enumerations.
constexpr std::array<const char*, 4> kEngineNames{"auto", "prefer-gpu", "gpu", "cpu"};
constexpr std::array<const char*, 3> kAppearanceNames{"system", "light", "dark"};

template <class Enum, size_t Count>
Enum stored_choice(const QVariant& stored, const std::array<const char*, Count>& names,
                   Enum usual) {
  for (size_t i = 0; i < Count; ++i) {
    if (stored.toString() == names[i]) return static_cast<Enum>(i);
  }
  return usual;
}

// A path is bytes, which need not be text.
QString stored_path(const std::filesystem::path& path) {
  return QByteArray::fromStdString(path_bytes(path)).toPercentEncoding("/ ");
}

std::filesystem::path path_from_stored(const QString& stored) {
  return path_from_bytes(QByteArray::fromPercentEncoding(stored.toUtf8()).toStdString());
}

QSettings settings_file() {
  return {QSettings::defaultFormat(), QSettings::UserScope, "warpseal", "warpseal"};
}

}  // namespace

Preferences Preferences::load() {
  const QSettings store = settings_file();
  Preferences loaded;
  loaded.engine = stored_choice(store.value("engine"), kEngineNames, loaded.engine);
  loaded.device = std::max(store.value("device").toInt(), 0);
  const bench::VariantInfo* kernel =
      bench::find_variant(store.value("kernel").toString().toStdString());
  if (kernel != nullptr && !kernel->label.empty()) loaded.kernel = kernel->id;
  loaded.kdf = kdf_preset_named(store.value("kdf").toString().toStdString()).name;
  loaded.output_folder = path_from_stored(store.value("output_folder").toString());
  loaded.verify = store.value("verify", loaded.verify).toBool();
  loaded.appearance = stored_choice(store.value("appearance"), kAppearanceNames, loaded.appearance);
  loaded.language = store.value("language").toString().toStdString();
  bool is_number = false;
  const int lock_minutes = store.value("lock_minutes").toInt(&is_number);
  if (is_number && lock_minutes >= 0) loaded.lock_minutes = lock_minutes;
  loaded.remembers_archives = store.value("remember_archives", loaded.remembers_archives).toBool();
  for (const QString& path : store.value("recent_archives").toStringList())
    loaded.recent_archives.push_back(path_from_stored(path));
  loaded.was_told_of_traces = store.value("told_of_traces").toBool();
  return loaded;
}

void Preferences::save() const {
  QSettings store = settings_file();
  store.setValue("engine", kEngineNames.at(static_cast<size_t>(engine)));
  store.setValue("device", device);
  store.setValue("kernel", QString::fromStdString(kernel));
  store.setValue("kdf", QString::fromStdString(kdf));
  store.setValue("output_folder", stored_path(output_folder));
  store.setValue("verify", verify);
  store.setValue("appearance", kAppearanceNames.at(static_cast<size_t>(appearance)));
  store.setValue("language", QString::fromStdString(language));
  store.setValue("lock_minutes", lock_minutes);
  store.setValue("remember_archives", remembers_archives);
  QStringList recent;
  for (const std::filesystem::path& path : recent_archives) recent << stored_path(path);
  store.setValue("recent_archives", recent);
  store.setValue("told_of_traces", was_told_of_traces);
}

}  // namespace warpseal::ui
