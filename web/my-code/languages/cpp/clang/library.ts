// Makes libc++ and WASI's libc more like the libraries of a judge.
import { usualHeaders } from "../driver.ts";
import { keptReads } from "./argument-order.ts";
import assertionHandler from "./assertion-handler.h";
import gccExtras from "./gcc.h";
import * as llvm from "./llvm.ts";

const underSanitizer = /__has_feature\(address_sanitizer\)/g;

const patches: [header: string, from: string | RegExp, to: string][] = [
  // `sort` and `find` take an `operator<` or `operator==` that is not const.
  ["c++/v1/__algorithm/comp.h", /const (_T[p12]|_Up)& /g, "$1&& "],
  // `cin >> row + 1` reads into a pointer, as it did before C++20.
  ["c++/v1/istream", /_LIBCPP_STD_VER >= 20(?=\s+template <.*size_t _Np>)/, "0"],
  // AddressSanitizer lets an index pass that is within a container's capacity.
  ["c++/v1/__debug_utils/sanitizers.h", underSanitizer, "0"],
  ["c++/v1/deque", underSanitizer, "0"],
  // It brings `uint` and `ushort`.
  ["wasm32-wasip1/stdlib.h", "#include <features.h>", "$&\n#include <sys/types.h>"],
];

const textOf = (path: string): string => new TextDecoder().decode(llvm.read(path));

export function adaptLibrary(): void {
  llvm.write("gridwave/bits/stdc++.h", `#pragma once\n${usualHeaders}`);
  llvm.write("gridwave/__assertion_handler", assertionHandler);
  llvm.write("gridwave/gcc.h", gccExtras + keptReads);
  for (const [header, from, to] of patches) {
    llvm.write(`usr/include/${header}`, textOf(`usr/include/${header}`).replace(from, to));
  }
}

/** What a standard has dropped, GCC's library keeps. */
export const keptFeatures: string[] = `17_REMOVED_AUTO_PTR 17_REMOVED_BINDERS
  17_REMOVED_RANDOM_SHUFFLE 17_REMOVED_UNARY_BINARY_FUNCTION 20_REMOVED_BINDER_TYPEDEFS
  20_REMOVED_NEGATORS 20_REMOVED_TYPE_TRAITS`
  .split(/\s+/)
  .map((feature) => `-D_LIBCPP_ENABLE_CXX${feature}`);

/** The library's module lists every name of the standard, header by header, even those it lacks. */
const exported = "usr/share/libc++/v1/std";

/** The headers that declare a name, of those that GCC's `bits/stdc++.h` brings. */
export function headersWith(name: string): string[] {
  if (/^(read|write|isatty|u?sleep|STD\w+_FILENO)$/.test(name)) return ["unistd.h"];
  const declaration = new RegExp(`using std::(ranges::|views::)*${name};`);
  const headers = llvm
    .list(exported)
    .filter((file) => declaration.test(textOf(`${exported}/${file}`)))
    .map((file) => file.replace(".inc", ""));
  return name === "enumerate" ? ["ranges"] : headers;
}
