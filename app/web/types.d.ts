// What the page and its worker say to each other, and what the bundler adds.

declare module "*.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

type Job =
  | { kind: "decrypt"; parts: File[]; secret: string }
  | { kind: "encrypt"; file: File; passphrase: string }
  | { kind: "zip"; members: Member[]; tar: Blob };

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

interface Outcome {
  content: Blob;
  /** Present only for an archive. */
  members?: Member[];
  /** Whether a passphrase opened it, and not a recovery key. */
  isByPassphrase?: boolean;
}

type ProblemKind = "unsupported" | "secret" | "damaged" | "cut" | "failure";

type Report =
  | { fraction: number }
  | { outcome: Outcome }
  | { problem: { kind: ProblemKind; message: string } };

type OnProgress = (fraction: number) => void;
type Pieces = AsyncGenerator<Uint8Array, void, void>;
