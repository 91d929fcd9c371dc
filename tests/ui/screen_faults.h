#pragma once

#include <QStringList>
#include <QTranslator>

namespace warpseal::test {

/// Makes the words of every text that the German catalogue has longer, and puts it in brackets.
class PseudoLanguage final : public QTranslator {
 public:
  PseudoLanguage();

  bool isEmpty() const override { return false; }
  QString translate(const char* context, const char* source, const char* comment,
                    int count) const override;

 private:
  QTranslator german_;
};

/// Lists what is wrong in the windows on the screen: text that is cut off or has no font, a control
/// without a name, markup that a screen reader would speak, or a letter for Alt that two controls
/// share. With `wants_brackets`, it also lists text that the pseudo-language did not reach.
QStringList faults_on_screen(bool wants_brackets);

}  // namespace warpseal::test
