#include "ui/verify/check.h"

#include <QCoreApplication>

#include "core/base/text.h"
#include "core/jobs/inspect.h"

namespace warpseal::ui {
namespace {

class Checker {
  Q_DECLARE_TR_FUNCTIONS(Checker)

 public:
  Checker(const Check& check, const JobRunner::Tools& tools) : check_(check), tools_(tools) {}

  Finding run(const std::optional<Credentials>& credentials) {
    Finding finding;
    try {
      tools_.meter.begin_item(
          (check_.sealed.empty() ? check_.plain.back() : check_.sealed).filename(), 0,
          tools_.pass.stop);
      for (const std::filesystem::path& path : check_.wants_sha256 ? check_.plain : Paths()) {
        note_hash(shown_name(path), sha256_of(path, tools_.meter, tools_.pass.stop));
      }
      finding =
          check_.sealed.empty()
              ? identical(compare(check_.plain[0], check_.plain[1], tools_.meter, tools_.pass.stop))
              : open(credentials.value());
    } catch (...) {
      finding = failure(current_error());
    }
    finding.lines << notes_;
    return finding;
  }

 private:
  Finding open(const Credentials& credentials) {
    const VerifyRequest request{check_.sealed, check_.plain.empty() ? "" : check_.plain[0],
                                check_.wants_sha256};
    const JobResult result = Batch{{request}, credentials}.run_alone(tools_.pass);
    for (const std::string& remark : result.remarks) notes_ << shown(remark);
    if (check_.wants_sha256) {
      const QString subject =
          inspect(check_.sealed, tools_.pass.stop).holds_archive
              ? tr("the tar archive inside %1, which is not comparable with its original's")
              : tr("the decrypted bytes of %1");
      note_hash(subject.arg(shown_name(check_.sealed)), result.sha256);
    }
    if (result.compared) return identical(result.tally.bytes());
    return {Tone::good,
            tr("Intact"),
            {tr("All %1 are authentic. No plaintext was written.")
                 .arg(shown(format_size(result.tally.bytes())))}};
  }

  static Finding identical(uint64_t bytes) {
    return {Tone::good,
            tr("Identical"),
            {tr("Every byte of %1 matches.").arg(shown(format_size(bytes)))}};
  }

  static Finding failure(const Error& error) {
    if (error.kind() == ErrorKind::cancelled)
      return {Tone::warning, tr("Cancelled"), {tr("Nothing was proved.")}};
    Finding finding{Tone::bad,
                    tr("Could not check"),
                    {explanation(error)},
                    error.kind() == ErrorKind::wrong_secret};
    if (error.kind() == ErrorKind::different) finding.headline = tr("Different");
    if (error.kind() == ErrorKind::damaged) finding.headline = tr("Damaged");
    for (const std::string& line : error.details()) finding.lines << shown(line);
    return finding;
  }

  void note_hash(const QString& subject, const std::string& hash) {
    notes_ << tr("SHA-256 of %1:").arg(subject) << shown(hash);
  }

  const Check& check_;
  const JobRunner::Tools& tools_;
  QStringList notes_;
};

}  // namespace

Finding run_check(const Check& check, const std::optional<Credentials>& credentials,
                  const JobRunner::Tools& tools) {
  return Checker(check, tools).run(credentials);
}

}  // namespace warpseal::ui
