#pragma once

#include <chrono>

#include <QString>

namespace warpseal::ui {

/// Copies a secret, asks clipboard managers not to keep it, and clears it after a while or at exit,
/// unless something else has been copied since.
void copy_secret(const QString& text,
                 std::chrono::milliseconds lifetime = std::chrono::seconds(30));

}  // namespace warpseal::ui
