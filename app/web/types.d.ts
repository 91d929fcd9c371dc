// The types that several files share, what the bundler adds, and what TypeScript's library lacks.

declare module "*.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

type Phrase = import("./phrase.js").Phrase;

interface Language {
  tag: string;
  /** In the language itself. */
  name: string;
  /** By the English text. */
  texts: Record<string, string | undefined>;
}

type Pieces = AsyncGenerator<Uint8Array, void, void>;

interface Source {
  size: number;
  /** Fewer bytes come back only where the source ends. They must not be changed. */
  read(start: number, end: number): Promise<Uint8Array>;
}

/** Counts bytes of work as done, and throws if the user has cancelled. */
type Advance = (bytes: number) => Promise<void>;

/** Something to save. It is made a piece at a time, and anew for each saving. */
interface Content {
  size: number;
  /** Bytes that it reads without yielding them, and counts through the job's `advance`. */
  extraWork?: number;
  pieces(job: Job): Pieces;
}

/** What long work needs from the page. */
interface Job {
  deriveKey(passphrase: string, slot: Uint8Array): Promise<Uint8Array>;
  /** Says how many bytes of work lie ahead. */
  expect(bytes: number): void;
  advance: Advance;
}

/** Where saved bytes go. Nothing there looks whole before `finish`. */
interface Destination {
  write(piece: Uint8Array): Promise<void>;
  /** Returns where the user finds the result. */
  finish(): Promise<Phrase>;
  discard(): Promise<void>;
}

/** A .wseal file, however it came. */
interface Sealed {
  name: string;
  source: Source;
  volumes: number;
  /** What to say if it ends early. */
  whyCut: Phrase;
}

/** How a file is named on a screen. */
interface Caption {
  name: string;
  detail: Phrase;
}

/** Bytes of a file, at `offset` in it, that stand at `stored` in the tar stream. */
interface Extent {
  offset: number;
  stored: number;
  size: number;
}

interface Member {
  /** Safe to show and to save under. Its parts are joined by "/". */
  path: string;
  kind: "file" | "folder" | "link" | "special";
  size: number;
  /** Seconds since 1970. */
  modified: number;
  isExecutable: boolean;
  /** The ranges that hold data. The gaps between them are holes. */
  extents: Extent[];
  /** Where a link points. */
  target: string;
}

interface Archive {
  /** Null if they are past what the page can list. */
  members: Member[] | null;
  tarBytes: number;
}

interface KeyRequest {
  text: Uint8Array;
  salt: Uint8Array;
  memoryKib: number;
  passes: number;
  lanes: number;
}

type ProblemKind = "unsupported" | "limit" | "secret" | "damaged" | "cut" | "failure";

interface PickedFile extends FileSystemFileHandle {
  createWritable(): Promise<{
    write(bytes: Uint8Array): Promise<void>;
    close(): Promise<void>;
    abort(): Promise<void>;
  }>;
  remove(): Promise<void>;
}

interface Window {
  showSaveFilePicker?(options: { suggestedName: string; types: object[] }): Promise<PickedFile>;
}

interface Navigator {
  /** In GiB, rounded to a power of two. Only Chromium has it. */
  deviceMemory?: number;
}

interface HTMLDialogElement {
  oncancel: ((event: Event) => void) | null;
}
