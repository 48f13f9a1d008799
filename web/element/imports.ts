// The build gives `embed.html` the twin of this file, `page/embed/imports.ts`.

export const importLab = (): Promise<typeof import("./lab.ts")> => import("./lab.ts");

export const importRemarks = (): Promise<typeof import("../content/remarks/index.ts")> =>
  import("../content/remarks/index.ts");
