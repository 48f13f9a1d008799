// The package's entry point. Its module is `whole` less what only the page and the command call.
import { packed } from "../engine/generated/library.ts";
import { useModules } from "../engine/modules.ts";

useModules(async () => ({ name: "whole", packed }));

export * from "./index.ts";
