#include "core/jobs/batch.h"

#include "core/files/names.h"
#include "core/files/output.h"
#include "core/jobs/job.h"
#include "core/jobs/messages.h"
#include "core/jobs/secrets.h"
#include "core/platform/machine.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

struct Item {
  std::unique_ptr<Job> job;
  std::optional<Preflight> preflight{};
  std::optional<JobResult> refusal{};
  bool reads_earlier_result = false;

  [[nodiscard]] const std::filesystem::path& input() const { return job->input(); }
};

bool always_needs_secret(const Item& item) {
  return item.job->always_needs_secret();
}

bool needs_secret(const Item& item) {
  return !item.refusal &&
         (always_needs_secret(item) || (item.preflight && item.preflight->reason_for_secret));
}

void add_advice(const Item& item, JobResult& result) {
  std::optional<Error>& error = result.failure ? result.failure : result.partial_failure;
  if (!error) return;
  error = item.job->with_remedy(*error);
  const bool blames_secret =
      error->kind() == ErrorKind::usage || error->kind() == ErrorKind::wrong_secret;
  result.wants_secret = blames_secret && needs_secret(item) && !always_needs_secret(item);
}

class BatchRun {
 public:
  BatchRun(Batch batch, BatchObserver& observer, const PassContext& pass)
      : credentials_(std::move(batch.credentials)),
        observer_(observer),
        context_{guard_, pass, credentials_.cost} {
    for (const Request& request : batch.requests)
      items_.push_back({std::visit([](const auto& each) { return make_job(each); }, request)});
  }

  void run() {
    std::optional<Error> obstacle;
    try {
      preflight_all();
    } catch (...) {
      obstacle = current_error();
    }
    const std::jthread awake = keep_awake();
    bool has_all_succeeded = true;
    for (size_t number = 0; number < items_.size(); ++number) {
      if (!obstacle && context_.pass.stop.stop_requested()) obstacle = Error(msg::cancelled);
      std::optional<JobResult> result = items_[number].refusal;
      if (!result && obstacle) result = {.failure = obstacle};
      if (!result) result = run_item(number);
      if (!result->failure) {
        const Messages remarks = std::exchange(credentials_.remarks, {});
        result->remarks.insert(result->remarks.begin(), remarks.begin(), remarks.end());
      }
      has_all_succeeded = has_all_succeeded && !result->problem();
      if (number + 1 == items_.size() && !obstacle) name_unmatched_patterns(*result);
      observer_.finished(number, *result);
    }
    if (!has_all_succeeded) return;
    for (const std::filesystem::path& note : context_.notes_of_unfinished_work)
      discard_temporary(note);
  }

 private:
  /// Only after the last item, since a pattern may be meant for any of them.
  void name_unmatched_patterns(JobResult& last) const {
    constexpr size_t kMaxShown = 20;
    const bool has_scanned =
        std::ranges::any_of(items_, [](const Item& item) { return item.preflight.has_value(); });
    if (!has_scanned) return;
    const std::vector<std::string> patterns = items_.back().job->unmatched_patterns();
    if (!patterns.empty())
      last.remarks.push_back(
          Message(msg::patterns_matched_nothing, first_few(patterns, kMaxShown)));
  }

  void preflight_all() {
    for (const Item& item : items_) {
      for (const std::filesystem::path& file : item.job->files_read()) {
        guard_.add(file, OverwriteGuard::Role::input);
        if (item.job->removes_input()) guard_.keep_name_free(file);
      }
      // If the command is being repeated, these hold the only copy of what it removed.
      for (const std::filesystem::path& file : item.job->results_of_earlier_run())
        guard_.add(file, OverwriteGuard::Role::result);
    }
    for (const std::filesystem::path& file : credentials_.files)
      guard_.add(file, OverwriteGuard::Role::secret);
    // With the secret at hand, its key can be derived while folders are scanned.
    if (!credentials_.ask) take_secrets();
    bool follows_removal = false;
    for (size_t number = 0; number < items_.size(); ++number) {
      preflight_item(number, follows_removal);
      follows_removal = follows_removal || items_[number].job->removes_input();
    }
    if (credentials_.ask && std::ranges::any_of(items_, needs_secret)) ask_for_secrets();
  }

  void ask_for_secrets() {
    const Item& first = *std::ranges::find_if(items_, needs_secret);
    const bool is_optional = !always_needs_secret(first);
    if (is_optional)
      credentials_.reason_for_asking =
          first.preflight->reason_for_secret->about(first.input()).message();
    try {
      credentials_.ask(credentials_);
    } catch (const Error& error) {
      // With nobody to ask, the items that need no secret are still done.
      if (is_optional && error.kind() == ErrorKind::usage) return;
      throw;
    }
    take_secrets();
  }

  void take_secrets() {
    if (credentials_.secret.is_empty() && std::ranges::none_of(items_, always_needs_secret)) return;
    const Secret& secret = credentials_.secret;
    for (const Identity& identity : secret.identities) identity.forget_failure();
    context_.keys = credentials_.keyring.value_or(Keyring(secret, credentials_.cost));
    if (!secret.for_verification().is_empty())
      context_.fresh_keys.emplace(secret.for_verification());
    if (!credentials_.new_secret.is_empty()) {
      context_.new_keys.emplace(credentials_.new_secret, credentials_.cost);
      // Only a private key can show that a file for public keys opens.
      Secret proof = credentials_.new_secret;
      proof.identities = secret.identities;
      proof = proof.for_verification();
      proof.typed = secret.typed;
      if (!proof.is_empty()) context_.fresh_new_keys.emplace(proof);
    }
    const std::vector<std::filesystem::path>& files = credentials_.files;
    const auto is_piped = [](const auto& file) { return !leads_to_file(real_input_path(file)); };
    const bool was_piped = std::ranges::any_of(files, is_piped);
    if (!was_piped && !credentials_.has_typed_key) return;
    // Protect files that hold a piped secret or a typed key. A typed passphrase is remembered.
    guard_.holds_secret = [sought = was_piped ? secret : Secret{{}, secret.keys}](
                              const Location& file) { return file_holds(file, sought); };
  }

  void preflight_item(size_t number, bool follows_removal) {
    Item& item = items_[number];
    // An error waits for the item's turn if an earlier item may cure it by making or removing a
    // file.
    const auto can_wait = [&](const Error& error) {
      if (has_vanished(error)) return guard_.is_reserved(error.file());
      return follows_removal && (error.is(std::errc::no_space_on_device) ||
                                 (error.is_clash() && is_removed_before(number, error.file())));
    };
    try {
      with_clashes_resolved(number, can_wait, [&] {
        Preflight preflight = run_preflight(item);
        if (!preflight.output.empty() && !is_stream_output(preflight.output))
          guard_.reserve(preflight.output);
        item.preflight = std::move(preflight);
      });
    } catch (const Error& error) {
      if (error.kind() == ErrorKind::cancelled) throw;
      item.reads_earlier_result = has_vanished(error);
      if (can_wait(error)) return;
      add_advice(item, item.refusal.emplace(JobResult{.failure = error}));
      observer_.refused(number, item.refusal->failure.value());
    }
  }

  bool is_removed_before(size_t number, const std::filesystem::path& path) const {
    return std::ranges::any_of(std::span(items_).first(number), [&](const Item& earlier) {
      return !earlier.refusal && earlier.job->removes_input() &&
             real_input_path(earlier.input()) == real_input_path(path);
    });
  }

  Preflight run_preflight(const Item& item) {
    Preflight preflight = item.job->preflight(context_);
    // If the command is being repeated, this file may be the only copy of an input that was
    // removed.
    if (item.reads_earlier_result && !is_stream_output(preflight.output) &&
        name_is_taken(preflight.output)) {
      throw Error(msg::output_made_by_this_run).about(preflight.output);
    }
    return preflight;
  }

  JobResult run_item(size_t number) {
    Item& item = items_[number];
    observer_.began(number);
    context_.accept_losses = std::bind_front(&BatchObserver::accept_losses, &observer_, number);
    const Stopwatch watch;
    const double cpu_seconds_before = process_cpu_seconds();
    JobResult result;
    try {
      with_clashes_resolved(number, {}, [&] {
        throw_if_stopped(context_.pass.stop);
        if (!item.preflight) item.preflight = run_preflight(item);
        result = item.job->run(*item.preflight, context_);
      });
    } catch (const Error& error) {
      result.failure = error;
    }
    add_advice(item, result);
    result.seconds = watch.seconds();
    result.cpu_seconds = process_cpu_seconds() - cpu_seconds_before;
    return result;
  }

  void with_clashes_resolved(size_t number, const std::function<bool(const Error&)>& can_wait,
                             const std::function<void()>& attempt) {
    for (Item& item = items_[number];; item.preflight.reset()) {
      try {
        return with_name_in_errors(item.input(), attempt);
      } catch (const Error& error) {
        if (!error.is_clash() || (can_wait && can_wait(error)) || !resolve_clash(number, error))
          throw;
      }
    }
  }

  /// Asks the user what to do about an output that exists. Returns whether to try again.
  bool resolve_clash(size_t number, const Error& clash) {
    Job& job = *items_[number].job;
    if (!job.can_change_output()) return false;
    ClashChoice choice = observer_.resolve_clash(number, clash);
    if (choice == ClashChoice::replace && clash.kind() != ErrorKind::output_exists)
      choice = ClashChoice::keep_both;
    if (choice == ClashChoice::replace)
      choice = job.confirm_replacing(clash.file(), observer_, context_);
    if (choice == ClashChoice::refuse) return false;
    if (choice == ClashChoice::update) {
      std::unique_ptr<Job> update = job.as_update_of(clash.file());
      if (!update) return false;
      items_[number].job = std::move(update);
      return true;
    }
    const auto is_reserved = [&](const auto& name) { return guard_.is_reserved(name); };
    job.change_output(choice == ClashChoice::keep_both ? numbered_name(clash.file(), is_reserved)
                                                       : std::filesystem::path(clash.file()),
                      choice);
    return true;
  }

  std::vector<Item> items_;
  Credentials credentials_;
  BatchObserver& observer_;
  OverwriteGuard guard_;
  JobContext context_;
};

}  // namespace

void Batch::run(BatchObserver& observer, const PassContext& pass) && {
  BatchRun(std::move(*this), observer, pass).run();
}

JobResult Batch::run_alone(const PassContext& pass) && {
  struct Keeper final : BatchObserver {
    void finished(size_t /*item*/, const JobResult& result) override { kept = result; }
    JobResult kept;
  } keeper;
  std::move(*this).run(keeper, pass);
  if (keeper.kept.failure) throw Error(*keeper.kept.failure);
  return keeper.kept;
}

std::optional<std::filesystem::path> save_key(const std::filesystem::path& path, ByteView content,
                                              bool replace, const std::stop_token& stop) {
  std::optional<std::filesystem::path> kept;
  if (replace && !is_stream_output(path) && !is_link(path) && leads_to_file(path) &&
      may_hold_key(path)) {
    const OverwriteGuard guard;
    guard.check_before_work(path, replace, OverwriteGuard::Shape::file, 0);
    const Transaction held(path, Transaction::Subject::plain_file, guard);
    kept = numbered_name(path);
    rename_to_free_name(path, *kept);
  }
  save_file(path, content, replace && !kept, stop);
  return kept;
}

void save_file(const std::filesystem::path& path, ByteView content, bool replace,
               const std::stop_token& stop) {
  const OverwriteGuard guard;
  if (!is_stream_output(path))
    guard.check_before_work(path, replace, OverwriteGuard::Shape::file, 0);
  open_output(path, {.replace = replace}, guard, stop)->write_whole(content, stop);
}

}  // namespace warpseal
