// What the build makes of the files that are not TypeScript.
declare module "lucide-static/icons/*.svg" {
  const shapes: string;
  export default shapes;
}

declare module "*.css" {
  const rules: string;
  export default rules;
}
