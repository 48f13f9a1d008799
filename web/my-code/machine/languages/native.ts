// What C and C++ have in common.
import { stackBytes } from "../machine.ts";

const stackFlags: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: [`-Wl,-stack_size,0x${stackBytes.toString(16)}`],
  // Linked statically, it cannot pick up another compiler's DLL from PATH.
  win32: [`-Wl,--stack,${stackBytes}`, "-static"],
};

export const nativeLimits = {
  seconds: 15,
  memoryBytes: 3 * 2 ** 30,
  bringsStack: process.platform in stackFlags,
};

export const program = "program.exe";

export const nativeFlags: string[] = [
  ...["-O2", "-w", "-pthread", "-DONLINE_JUDGE", "-DBOJ", "-o", program],
  ...(stackFlags[process.platform] ?? []),
];
