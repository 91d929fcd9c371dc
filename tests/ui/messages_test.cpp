#include <QTranslator>

#include "tests/ui/window_test.h"
#include "ui/common/strings.h"

namespace warpseal::test {
namespace {

/// Knows two sentences, one of them with a third plural form, as Polish has.
class TinyTranslator final : public QTranslator {
 public:
  bool isEmpty() const override { return false; }
  QString translate(const char* context, const char* source, const char* /*comment*/,
                    int count) const override {
    if (std::string_view(context) != "warpseal::msg") return {};
    if (std::string_view(source) == msg::lost_member.sentence.text) return "%1 utracono";
    if (std::string_view(source) != msg::and_more.sentence.text) return {};
    return count < 5 ? "%1 i %n inne" : "%1 i %n innych";
  }
};

TEST(Messages, AreTranslatedWithTheirPartsAndPlurals) {
  const Message line(msg::lost_member, Message(msg::and_more, 7, "100%1 %n.txt"));
  EXPECT_EQ(ui::shown(line), "lost: 100%1 %n.txt and 7 more");
  TinyTranslator translator;
  QCoreApplication::installTranslator(&translator);
  EXPECT_EQ(ui::shown(line), "100%1 %n.txt i 7 innych utracono");
  EXPECT_EQ(ui::shown(Message(msg::and_more, 2, "a")), "a i 2 inne");
}

TEST(Messages, HaveASingularInEnglish) {
  EXPECT_EQ(ui::shown(Error(msg::volume_missing, 1, "a").cause()), "its volume a is missing");
  EXPECT_EQ(ui::shown(Error(msg::volume_missing, 2, "a, b").cause()),
            "its volumes a, b are missing");
}

}  // namespace
}  // namespace warpseal::test
