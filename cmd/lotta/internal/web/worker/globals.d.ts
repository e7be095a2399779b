// What the site's builder supplies.

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The folder of this version's assets, and the files in it. */
declare const ASSETS: string;
declare const FILES: string[];
/** The pages of the tables that are kept, and the HTML that stands in for any other while offline. */
declare const TABLES: string[];
declare const UNREACHABLE: string;
