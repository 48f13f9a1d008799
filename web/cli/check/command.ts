/** `gridwave check`, given the arguments after its name. Resolves to the exit status. */
export async function check(_args: string[]): Promise<number> {
  console.error("gridwave check cannot run programs yet.");
  return 2;
}
