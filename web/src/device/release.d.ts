/** Each file's SHA-256 by path and, unless every page needs it, its language. */
declare const RELEASE: Record<string, [hash: string, language?: string]>;
