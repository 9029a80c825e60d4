/** The folder of one version of the site, and its files. */
declare const release: { folder: string; files: string[] };
