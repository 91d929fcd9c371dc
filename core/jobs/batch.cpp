#include "core/jobs/batch.h"

#include "core/files/journal.h"
#include "core/files/names.h"
#include "core/files/renamed_volumes.h"
#include "core/jobs/parity_jobs.h"
#include "core/jobs/replaced_keys.h"
#include "core/jobs/secrets.h"
#include "core/platform/machine.h"
#include "core/platform/process.h"

namespace warpseal {
namespace {

template <class Kind>
constexpr bool kNamesOutput = requires(Kind request) {
  request.replace;
};

struct Item {
  Request request;
  std::optional<Forecast> forecast{};
  std::optional<JobResult> refusal{};
  bool reads_earlier_result = false;

  [[nodiscard]] const std::filesystem::path& input() const {
    return std::visit(
        [](const auto& each) -> auto& { return each.input; }, request);
  }
};

bool always_needs_secret(const Item& item) {
  return !std::holds_alternative<ProtectRequest>(item.request) &&
         !std::holds_alternative<RepairRequest>(item.request);
}

bool needs_secret(const Item& item) {
  return !item.refusal &&
         (always_needs_secret(item) || (item.forecast && item.forecast->reason_for_secret));
}

/// For a sound file that only seems to be lost or damaged.
std::optional<std::string> advice_on_names(const std::filesystem::path& input, const Error& error) {
  if (error.kind() != ErrorKind::damaged && error.kind() != ErrorKind::failure) return {};
  const VolumeSet volumes = VolumeSet::of(input);
  if (is_half_replaced(volumes.name) || is_half_replaced(input.parent_path() / input.stem())) {
    return "A job is replacing it, or was killed while it did. Nothing is lost: 'warpseal clean' "
           "on "
           "its folder puts it in place.";
  }
  const std::vector<std::string> rivals =
      error.kind() == ErrorKind::damaged ? rival_volumes(volumes) : std::vector<std::string>();
  if (rivals.empty()) return {};
  return "Other files have the numbers of its volumes, and may be the right ones: " +
         first_few(rivals) +
         ". Put one version's volumes into a folder of their own, under one name.";
}

/// Points to the way out, where another feature is one.
void add_advice(const Item& item, JobResult& result) {
  std::optional<Error>& error = result.failure ? result.failure : result.shortfall;
  if (!error) return;
  if (!std::holds_alternative<EncryptRequest>(item.request)) {
    if (const std::optional<std::string> advice = advice_on_names(item.input(), *error)) {
      error = error->with_hint(*advice);
      return;
    }
  }
  if (!always_needs_secret(item)) {
    result.wants_secret = needs_secret(item) && (error->kind() == ErrorKind::usage ||
                                                 error->kind() == ErrorKind::wrong_secret);
    return;
  }
  if (const auto* encrypts = std::get_if<EncryptRequest>(&item.request)) {
    if (error->is(std::errc::file_too_large) && result.failure &&
        encrypts->volume_bytes.value_or(UINT64_MAX) > kVolumeBytesForFat32)
      error = error->with_hint(
          "FAT32 stops at 4 GiB. Split the result into volumes (--split 4000MiB), or choose "
          "another drive.");
  } else if (parity_may_mend(item.input(), *error)) {
    result.has_parity_to_try = true;
    error = error->with_hint("It has parity, which may mend it: warpseal repair " +
                             item.input().string());
  }
}

class BatchRun {
 public:
  BatchRun(Batch batch, BatchObserver& observer, const PassContext& pass)
      : credentials_(std::move(batch.credentials)),
        observer_(observer),
        context_{plan_, pass, credentials_.cost} {
    for (Request& request : batch.requests) items_.push_back({std::move(request)});
  }

  void run() {
    std::optional<Error> obstacle;
    try {
      plan_all();
    } catch (...) {
      obstacle = current_error();
    }
    const std::jthread awake = keep_awake();
    bool has_all_succeeded = true;
    for (size_t number = 0; number < items_.size(); ++number) {
      if (!obstacle && context_.pass.stop.stop_requested())
        obstacle = Error(ErrorKind::cancelled, "cancelled");
      std::optional<JobResult> result = items_[number].refusal;
      if (!result && obstacle) result = {.failure = obstacle};
      if (!result) result = run_item(number);
      if (!result->failure) {
        const std::vector<std::string> remarks = std::exchange(credentials_.remarks, {});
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
    constexpr size_t kMostShown = 20;
    const bool has_scanned =
        std::ranges::any_of(items_, [](const Item& item) { return item.forecast.has_value(); });
    const auto* encrypts = std::get_if<EncryptRequest>(&items_.back().request);
    const auto* verifies = std::get_if<VerifyRequest>(&items_.back().request);
    if ((encrypts == nullptr && verifies == nullptr) || !has_scanned) return;
    const std::vector<std::string> patterns =
        (encrypts != nullptr ? encrypts->walk : verifies->walk).excluded.unmatched();
    if (!patterns.empty())
      last.remarks.push_back("Nothing was left out for these patterns, which matched nothing: " +
                             first_few(patterns, kMostShown));
  }

  void plan_all() {
    for (const Item& item : items_) add_inputs(item);
    for (const std::filesystem::path& file : credentials_.files)
      plan_.add(file, Plan::Role::secret);
    // With the secret at hand, its key can be derived while folders are scanned.
    if (!credentials_.ask) take_secrets();
    bool follows_removal = false;
    for (size_t number = 0; number < items_.size(); ++number) {
      foresee_item(number, follows_removal);
      const auto* encrypts = std::get_if<EncryptRequest>(&items_[number].request);
      follows_removal |= encrypts != nullptr && encrypts->removes_originals;
    }
    if (credentials_.ask && std::ranges::any_of(items_, needs_secret)) ask_for_secrets();
  }

  void ask_for_secrets() {
    const Item& first = *std::ranges::find_if(items_, needs_secret);
    const bool is_optional = !always_needs_secret(first);
    if (is_optional)
      credentials_.reason_for_asking =
          first.forecast->reason_for_secret->about(first.input()).what();
    try {
      credentials_.ask(credentials_);
    } catch (const Error& error) {
      // With nobody to ask, the items that need no secret are still done.
      if (is_optional && error.kind() == ErrorKind::usage) return;
      throw;
    }
    take_secrets();
  }

  void add_inputs(const Item& item) {
    plan_.add(item.input(), Plan::Role::input);
    if (const auto* encrypts = std::get_if<EncryptRequest>(&item.request)) {
      for (const std::filesystem::path& path : encrypts->bundled_with)
        plan_.add(path, Plan::Role::input);
      return;
    }
    const VolumeSet volumes = VolumeSet::of(item.input());
    for (const std::filesystem::path& path : volumes.paths()) plan_.add(path, Plan::Role::input);
    if (!std::holds_alternative<ProtectRequest>(item.request))
      plan_.add(parity_path(volumes.name), Plan::Role::input);
    if (always_needs_secret(item) && !std::holds_alternative<SlotEdit>(item.request))
      plan_.add(header_backup_path(volumes.volume(1)), Plan::Role::input);
  }

  void take_secrets() {
    if (credentials_.secret.is_empty() && std::ranges::none_of(items_, always_needs_secret)) return;
    const Secret& secret = credentials_.secret;
    for (const Identity& identity : secret.identities) identity.forget_failure();
    context_.keys = credentials_.keyring.value_or(Keyring(secret, credentials_.cost));
    if (!secret.proof().is_empty()) context_.fresh_keys.emplace(secret.proof());
    if (!credentials_.new_secret.is_empty())
      context_.new_keys.emplace(credentials_.new_secret, credentials_.cost);
    const std::vector<std::filesystem::path>& files = credentials_.files;
    const auto is_piped = [](const auto& file) { return !leads_to_file(real_input_path(file)); };
    const bool was_piped = std::ranges::any_of(files, is_piped);
    if (!was_piped && !credentials_.has_typed_key) return;
    // A passphrase that was typed is remembered, but nobody remembers a key.
    plan_.holds_secret = [sought = was_piped ? secret : Secret{{}, secret.keys}](
                             const Place& file) { return file_holds(file, sought); };
  }

  void foresee_item(size_t number, bool follows_removal) {
    Item& item = items_[number];
    // What earlier items make or remove is not there yet, or is still there.
    const auto can_wait = [&](const Error& error) {
      if (has_vanished(error)) return plan_.is_reserved(error.file());
      return follows_removal && (error.is(std::errc::no_space_on_device) ||
                                 (error.is_clash() && is_removed_before(number, error.file())));
    };
    try {
      with_clashes_resolved(number, can_wait, [&] {
        Forecast forecast = forecast_of(item);
        if (!forecast.output.empty() && !is_stream_output(forecast.output))
          plan_.reserve(forecast.output);
        item.forecast = std::move(forecast);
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
      return !earlier.refusal && real_input_path(earlier.input()) == real_input_path(path);
    });
  }

  Forecast forecast_of(const Item& item) {
    Forecast forecast =
        std::visit([&](const auto& request) { return foresee(request, context_); }, item.request);
    // When a command is given again, this may be all that is left of an input of that name.
    if (item.reads_earlier_result && !is_stream_output(forecast.output) &&
        name_is_taken(forecast.output)) {
      throw Error(ErrorKind::output_protected,
                  "it is not replaced by what this same run has just made",
                  "Choose another name for the output.")
          .about(forecast.output);
    }
    return forecast;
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
        if (!item.forecast) item.forecast = forecast_of(item);
        result = std::visit(
            [&](const auto& request) { return run_job(request, *item.forecast, context_); },
            item.request);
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
    for (Item& item = items_[number];; item.forecast.reset()) {
      try {
        return naming_failures(item.input(), attempt);
      } catch (const Error& error) {
        if (!error.is_clash() || (can_wait && can_wait(error)) ||
            !std::visit([&](auto& request) { return resolve(number, request, error); },
                        item.request))
          throw;
      }
    }
  }

  template <class Kind>
  bool resolve(size_t number, Kind& request, const Error& clash) {
    if constexpr (kNamesOutput<Kind>) {
      ClashChoice choice = observer_.resolve_clash(number, clash);
      if (choice == ClashChoice::replace && clash.kind() != ErrorKind::output_exists)
        choice = ClashChoice::keep_both;
      request.output = clash.file();
      if constexpr (std::is_same_v<Kind, EncryptRequest>) {
        request.old_keys.reset();
        if (choice == ClashChoice::replace) choice = resolve_key_loss(request);
      }
      request.replace = choice == ClashChoice::replace;
      if (choice == ClashChoice::keep_both)
        request.output =
            numbered_name(clash.file(), [&](const auto& name) { return plan_.is_reserved(name); });
      return choice != ClashChoice::refuse;
    }
    return false;
  }

  ClashChoice resolve_key_loss(EncryptRequest& request) {
    KeyLoss loss = key_loss_for(request, context_);
    if (loss.is_empty()) return ClashChoice::replace;
    for (;; loss.was_old_secret_wrong = true) {
      const KeyLossChoice answer = observer_.resolve_key_loss(request.output, loss);
      if (!answer.keeps_keys) return answer.choice;
      const Keyring keys =
          loss.needs_old_secret ? Keyring(answer.old_secret) : context_.keys.value();
      if (!opens_replaced_file(request, keys, context_)) continue;
      request.old_keys = keys;
      return ClashChoice::replace;
    }
  }

  std::vector<Item> items_;
  Credentials credentials_;
  BatchObserver& observer_;
  Plan plan_;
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
    const Plan plan;
    plan.check_in_advance(path, replace, Plan::Shape::file, 0);
    const Transaction held(path, Transaction::Subject::plain_file, plan);
    kept = numbered_name(path);
    rename_to_free_name(path, *kept);
  }
  save_file(path, content, replace && !kept, stop);
  return kept;
}

void save_file(const std::filesystem::path& path, ByteView content, bool replace,
               const std::stop_token& stop) {
  const Plan plan;
  if (!is_stream_output(path)) plan.check_in_advance(path, replace, Plan::Shape::file, 0);
  open_output(path, {.replace = replace}, plan, stop)->write_whole(content, stop);
}

}  // namespace warpseal
