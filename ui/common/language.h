// The window and the self-contained installer choose and load their language here.
#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace warpseal::ui {

/// Returns the first of the user's languages that Warpseal speaks: "en", "de", "es" or "zh_CN".
inline QString best_language(const QStringList& preferred = QLocale::system().uiLanguages()) {
  for (const QString& tag : preferred) {
    const QLocale locale(tag);
    if (locale.language() == QLocale::English) break;
    if (locale.language() == QLocale::German) return "de";
    if (locale.language() == QLocale::Spanish) return "es";
    if (locale.script() == QLocale::SimplifiedHanScript) return "zh_CN";
  }
  return "en";
}

/// Translates the widgets that are made from now on, for as long as `owner` lives.
inline void speak(const QString& language, QObject* owner) {
  for (const QString& catalogue : QStringList{"qtbase", "warpseal"}) {
    auto* translator = new QTranslator(owner);
    if (translator->load(":/translations/" + catalogue + '_' + language + ".qm"))
      QCoreApplication::installTranslator(translator);
  }
}

}  // namespace warpseal::ui
