// The build imports these as text.
declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.c" {
  const source: string;
  export default source;
}

declare module "*.h" {
  const source: string;
  export default source;
}
