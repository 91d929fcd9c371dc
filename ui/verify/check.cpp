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
      if (!credentials)
        tools_.meter.begin_item(path_bytes(check_.items[1].filename()), 0, tools_.pass.stop);
      if (check_.wants_sha256) {
        for (const std::filesystem::path& path : check_.plain)
          note_hash(shown_name(path), sha256_of(path, tools_.meter, tools_.pass.stop));
      }
      if (credentials) finding = open_all(*credentials);
      if (check_.sealed.empty()) finding = identical(compare_items());
      if (check_.is_sealed_pair() && (!credentials || finding.tone == Tone::good))
        finding = compare_copies(credentials.has_value());
    } catch (...) {
      finding = failure(current_error());
    }
    finding.lines << notes_;
    return finding;
  }

 private:
  uint64_t compare_items() {
    return compare(check_.items[0], check_.items[1], tools_.meter, tools_.pass.stop);
  }

  Finding compare_copies(bool are_intact) {
    try {
      Finding finding = identical(compare_items());
      finding.lines << (are_intact ? tr("Both are intact.")
                                   : tr("Type the passphrase to learn whether they are intact."));
      return finding;
    } catch (const Error& error) {
      if (error.kind() != ErrorKind::different) throw;
      const QString reason =
          tr("They are not copies of one file, but may hold the same: no two encryptions are "
             "alike. To find out, check each against its original.");
      if (are_intact) return {Tone::good, tr("Both intact"), {reason}};
      return {Tone::warning,
              tr("Not copies"),
              {reason, tr("Type the passphrase to learn whether one is damaged.")}};
    }
  }

  Finding open_all(const Credentials& credentials) {
    Batch batch{{}, credentials};
    for (const std::filesystem::path& file : check_.sealed) {
      batch.requests.emplace_back(
          VerifyRequest{file, check_.plain.empty() ? "" : check_.plain[0], check_.wants_sha256});
    }
    const std::vector<JobResult> results = results_of(batch, tools_.meter, tools_.pass);
    Finding finding = results.size() == 1 ? judge(results[0]) : summarise(results);
    for (size_t i = 0; i < results.size(); ++i) {
      const std::filesystem::path& file = check_.sealed[i];
      if (results[i].has_remedy(Remedy::repair)) finding.repairable.push_back(file);
      notes_ << shown_lines(results[i].remarks);
      if (!check_.wants_sha256 || results[i].problem()) continue;
      const QString subject =
          inspect(file, tools_.pass.stop).holds_archive
              ? tr("the tar archive inside %1, which is not comparable with its original's")
              : tr("the decrypted bytes of %1");
      note_hash(subject.arg(shown_name(file)), results[i].sha256);
    }
    return finding;
  }

  static Finding judge(const JobResult& result) {
    if (result.problem()) {
      Finding finding = failure(*result.problem());
      if (result.problem()->kind() == ErrorKind::damaged && !result.has_remedy(Remedy::repair))
        finding.lines << tr("Decrypt it on the Files page to salvage what survives.");
      return finding;
    }
    if (result.compared) return identical(result.counts.bytes());
    return {Tone::good,
            tr("Intact"),
            {tr("All %1 are as they were encrypted. Nothing was saved on the drive.")
                 .arg(shown_figure(format_size(result.counts.bytes())))}};
  }

  /// Returns one finding for several files, and lists those with a problem first.
  Finding summarise(const std::vector<JobResult>& results) const {
    QStringList problems;
    QStringList intact;
    std::map<ErrorKind, qsizetype> counts;
    for (size_t i = 0; i < results.size(); ++i) {
      const std::filesystem::path& file = check_.sealed[i];
      if (const std::optional<Error>& problem = results[i].problem()) {
        ++counts[problem->kind()];
        problems << labelled(shown_path(file), explanation(*problem, file));
      } else {
        intact << tr("%1: Intact").arg(shown_path(file));
      }
    }
    const qsizetype damaged = counts[ErrorKind::damaged];
    Finding finding{Tone::bad,
                    tr("%L1 of %L2 not checked").arg(problems.size()).arg(results.size()),
                    {tr("%L1 intact, %L2 damaged, %L3 not checked.")
                         .arg(intact.size())
                         .arg(damaged)
                         .arg(problems.size() - damaged),
                     {}},
                    counts[ErrorKind::wrong_secret] > 0};
    finding.lines << problems << intact;
    if (damaged > 0) {
      finding.headline = tr("%L1 of %L2 damaged").arg(damaged).arg(results.size());
    } else if (problems.isEmpty()) {
      finding.tone = Tone::good;
      finding.headline = tr("All %L1 intact").arg(results.size());
    }
    return finding;
  }

  static Finding identical(uint64_t bytes) {
    return {Tone::good,
            tr("Identical"),
            {tr("Every byte of %1 matches.").arg(shown_figure(format_size(bytes)))}};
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
    finding.lines << shown_lines(error.details());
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

Check Check::of(const Paths& items, const std::stop_token& stop) {
  Check check;
  std::set<std::filesystem::path> met;
  for (const std::filesystem::path& given : items) {
    const std::filesystem::path item = main_file_of(given);
    if (!met.insert(item).second) continue;
    check.items.push_back(item);
    if (is_sealed_file(item)) {
      check.sealed.push_back(item);
    } else {
      check.plain.push_back(item);
    }
  }
  const auto expand_to_sealed_files = [&] {
    check = {check.items, sealed_files_among(check.items, stop, Attachments::included)};
  };
  if (check.items.size() > 2) expand_to_sealed_files();
  // Check a lone folder's .wseal files. If it has none, it waits for a second item to compare.
  if (check.items.size() == 1 && status_of(items[0]).value_or(FileStatus()).is_folder())
    failure_of(expand_to_sealed_files);
  return check;
}

Finding question_of(const Check& check) {
  const auto line = [](const QString& label, const std::filesystem::path& path) {
    return labelled(label, shown_path(path));
  };
  if (check.sealed.empty()) {
    return {Tone::neutral,
            Checker::tr("Are they the same?"),
            {line(Checker::tr("First"), check.plain.at(0)),
             check.is_complete() ? line(Checker::tr("Second"), check.plain[1])
                                 : Checker::tr("Drop another item, or its .wseal file.")}};
  }
  Finding question{Tone::neutral, Checker::tr("Are all %L1 intact?").arg(check.sealed.size()), {}};
  for (const std::filesystem::path& file : check.sealed)
    question.lines << line(Checker::tr("Encrypted"), file);
  if (check.is_sealed_pair()) {
    question.headline = Checker::tr("Are they copies of one file?");
    question.lines << Checker::tr("With the passphrase, each is also checked for damage.");
  } else if (!check.plain.empty()) {
    question.headline = Checker::tr("Does it match the original?");
    question.lines << line(Checker::tr("Original"), check.plain[0]);
  } else if (check.sealed.size() == 1) {
    question.headline = Checker::tr("Is it intact?");
    question.lines << Checker::tr("Drop its original too, to prove that they match.");
  }
  return question;
}

Finding run_check(const Check& check, const std::optional<Credentials>& credentials,
                  const JobRunner::Tools& tools) {
  return Checker(check, tools).run(credentials);
}

}  // namespace warpseal::ui
