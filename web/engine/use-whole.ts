// An entry point imports this to do everything with the one module that holds it all.
import { useModules } from "./modules.ts";

useModules(async () => {
  const { packed } = await import("./generated/modules/whole.ts");
  return { name: "whole", packed };
});
