// warpseal._native, as _native.pyi declares it.
#include <fcntl.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>
#include <openssl/crypto.h>
#include <pthread.h>
#include <sys/mman.h>

#include "app/python/native/opened_file.h"
#include "app/python/native/writer.h"
#include "core/jobs/viewing_folder.h"
#include "core/platform/machine.h"

namespace warpseal::python {
namespace {

/// Turns off OpenSSL's clean-up at exit, since daemon threads may still be using it. Only the first
/// call into OpenSSL can do that.
[[gnu::constructor(101)]] void keep_openssl_to_the_end() {
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
}

/// Returns the hint and the remedy, naming Python's keywords instead of command-line flags.
std::string advice_for(const Error& error) {
  std::string advice = error.hint() ? " " + error.hint()->text() : "";
  if (error.remedy() == Remedy::give_identity) advice += " Give the private key as identity.";
  if (error.remedy() == Remedy::give_key_file) advice += " Give the recovery key as key_file.";
  if (error.remedy() == Remedy::give_recipient) advice += " Give public keys as recipients.";
  return advice.empty() ? advice : '.' + advice;
}

nb::object exception_for(const Error& error) {
  if (const int number = error.kind() == ErrorKind::output_exists ? EEXIST : error.error_number())
    return nb::handle(PyExc_OSError)(number, text_object(error.cause().text()),
                                     text_object(error.file()));
  const nb::object message = text_object(error.what() + advice_for(error));
  if (error.kind() == ErrorKind::usage) return nb::handle(PyExc_ValueError)(message);
  const char* name = "Error";
  if (error.kind() == ErrorKind::wrong_secret) name = "WrongKey";
  if (error.kind() == ErrorKind::damaged) name = "Damaged";
  return nb::module_::import_("warpseal._errors").attr(name)(message);
}

void translate_error(const std::exception_ptr& thrown, void* /*payload*/) {
  try {
    std::rethrow_exception(thrown);
  } catch (const Error& error) {
    const nb::object exception = exception_for(error);
    exception.attr("error_code") = text_object(std::string(error.code()));
    PyErr_SetObject(exception.type().ptr(), exception.ptr());
  }
}

void define(nb::module_& module) {
  using namespace nb::literals;
  nb::register_exception_translator(translate_error);
  nb::set_leak_warnings(false);  // A file that is still open at the exit is no fault.
  module.attr("version") = product_version();
  pthread_atfork(close_fork_gate, open_fork_gate_in_parent, open_fork_gate_in_child);
  module.def(
      "forget_keys",
      [] {
        forget_keys();
        forget_indexes();
      },
      "Wipes the passphrases and keys that this process remembers, and forgets the archives' "
      "indexes. Open files keep theirs.");
  module.def("memory_folder", memory_folder);
  // conda's Python has no os.memfd_create, and no names for seals.
  module.def("memory_file", [] {
    const int descriptor = memfd_create("warpseal", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (descriptor < 0) throw system_failure(errno, msg::cannot_create, "memory");
    return descriptor;
  });
  module.def("forbid_changes", [](int memory_file) {
    if (fcntl(memory_file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_SHRINK | F_SEAL_GROW) != 0)
      throw system_failure(errno, msg::cannot_create, "memory");
  });
  module.def("available_memory_bytes", available_memory_bytes);
  module.def("abandon_keys", abandon_keys);
  module.def("abandon", [](nb::handle thing) { thing.inc_ref(); });
  module.def("start_card", [](int card) {
    Caller().run([card](const std::stop_token& /*stop*/) { transfer_on(card); });
  });
  nb::class_<Keys>(module, "Keys")
      .def_static("of", &Keys::of, "passphrase"_a.none(), "key_file"_a.none(), "identity"_a.none(),
                  "recipients"_a, "kdf"_a.none())
      .def_prop_ro("derivations", [](const Keys& keys) { return keys.ring.derivations(); });
  nb::class_<OpenedFile>(module, "OpenedFile")
      .def(nb::init<const std::filesystem::path&, const Keys&>())
      .def(nb::init<nb::callable, uint64_t, const nb::bytes&, const Keys&>())
      .def_prop_ro("is_archive", &OpenedFile::is_archive)
      .def("take_notices", &OpenedFile::take_notices)
      .def("content", &OpenedFile::content)
      .def("members", &OpenedFile::members)
      .def("member", &OpenedFile::member);
  nb::class_<Members>(module, "Members")
      .def("file_names", &Members::file_names)
      .def("facts", &Members::facts)
      .def("names_in", &Members::names_in)
      .def("open", &Members::open);
  nb::class_<Reader>(module, "Reader")
      .def_prop_ro("size", &Reader::size)
      .def_prop_ro("suits_card", &Reader::suits_card)
      .def("read", &Reader::read)
      // Forbid conversion, or the bytes would go into a temporary copy of the array.
      .def("read_into", &Reader::read_into, "offset"_a, "arrays"_a.noconvert());
  nb::class_<Writer>(module, "Writer")
      .def(nb::init<const std::filesystem::path&, const Keys&, bool, uint32_t>())
      .def(nb::init<nb::callable, const Keys&>())
      .def("write", &Writer::write, "data"_a.noconvert())
      .def("finish", &Writer::finish)
      .def("set_aside", &Writer::set_aside)
      .def("write_whole", &Writer::write_whole, "arrays"_a.noconvert());
}

}  // namespace
}  // namespace warpseal::python

NB_MODULE(_native, module) {  // NOLINT(performance-unnecessary-value-param)
  warpseal::python::define(module);
}
