/** A command line that cannot be carried out. The message says why, and the exit status is 2. */
export class Misuse extends Error {}
