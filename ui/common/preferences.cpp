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
  loaded.output_folder = path_from_bytes(
      QByteArray::fromPercentEncoding(store.value("output_folder").toString().toUtf8())
          .toStdString());
  loaded.verify = store.value("verify", loaded.verify).toBool();
  loaded.appearance = stored_choice(store.value("appearance"), kAppearanceNames, loaded.appearance);
  return loaded;
}

void Preferences::save() const {
  QSettings store = settings_file();
  store.setValue("engine", kEngineNames.at(static_cast<size_t>(engine)));
  store.setValue("device", device);
  store.setValue("kernel", QString::fromStdString(kernel));
  store.setValue("kdf", QString::fromStdString(kdf));
  store.setValue(
      "output_folder",
      QString(QByteArray::fromStdString(path_bytes(output_folder)).toPercentEncoding("/ ")));
  store.setValue("verify", verify);
  store.setValue("appearance", kAppearanceNames.at(static_cast<size_t>(appearance)));
}

}  // namespace warpseal::ui
