export const defaultPort = 4173;

export const localSite = (port: number): string => `http://localhost:${port}/`;

export const defaultSite = localSite(defaultPort);
