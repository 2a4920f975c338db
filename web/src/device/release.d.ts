declare const RELEASE: Record<string, string>;
