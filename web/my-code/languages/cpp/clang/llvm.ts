// Clang, the linker and the other tools, with their files. They are one WASI program, which runs
// several times faster on this plain file system than through its package's own wrapper.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

// The shim copies a whole file at each write that lengthens it, and an object file holds every
// zero of a global array. So files are given room to grow.
const { fd_write } = OpenFile.prototype;
OpenFile.prototype.fd_write = function (bytes: Uint8Array) {
  const { data } = this.file;
  const size = Number(this.file_pos) + bytes.length;
  if (size > data.buffer.byteLength) {
    this.file.data = new Uint8Array(2 * size).subarray(0, size);
    this.file.data.set(data);
  } else if (size > data.length) {
    this.file.data = new Uint8Array(data.buffer, 0, size);
  }
  return fd_write.call(this, bytes);
};

let tools: WebAssembly.Module;
const root = new PreopenDirectory("/", new Map());

interface Entry {
  name: string;
  data?: Uint8Array;
}

/** `entries` are the headers and the libraries. */
export function install(module: WebAssembly.Module, entries: Entry[]): void {
  tools = module;
  for (const { name, data } of entries) write(name, data ?? "");
}

export const files = (folder: Directory = root.dir, path = ""): Entry[] =>
  [...folder.contents].flatMap(([name, entry]) =>
    entry instanceof Directory
      ? files(entry, `${path}${name}/`)
      : { name: path + name, data: (entry as File).data },
  );

export function write(path: string, content: string | Uint8Array): void {
  const folders = path.split("/");
  const name = folders.pop() as string;
  let folder = root.dir;
  for (const part of folders) {
    if (!folder.contents.has(part)) folder.contents.set(part, new Directory([]));
    folder = folder.contents.get(part) as Directory;
  }
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  folder.contents.set(name, new File(bytes));
}

const entryAt = (path: string): unknown =>
  path
    .split("/")
    .reduce<unknown>((folder, name) => (folder as Directory).contents.get(name), root.dir);

export const read = (path: string): Uint8Array | undefined =>
  (entryAt(path) as File | undefined)?.data;

export const list = (path: string): string[] => [...(entryAt(path) as Directory).contents.keys()];

/** Gives all that the tool printed. It succeeded if `output` can then be read. */
export async function run(command: string[], output?: string): Promise<string> {
  if (output) root.dir.contents.delete(output);
  const decoder = new TextDecoder();
  let printed = "";
  const terminal = new ConsoleStdout((bytes) => {
    printed += decoder.decode(bytes, { stream: true });
  });
  const args = ["llvm", ...command, ...(output ? ["-o", output] : [])];
  const descriptors = [new OpenFile(new File([])), terminal, terminal, root];
  const wasi = new WASI(args, [], descriptors, { debug: false });
  const imports = { wasi_snapshot_preview1: wasi.wasiImport };
  const status = wasi.start((await WebAssembly.instantiate(tools, imports)) as never);
  if (output && status !== 0) root.dir.contents.delete(output);
  return printed;
}
