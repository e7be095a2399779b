// What the site's builder supplies.

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** The folder of this version's assets, and every file that the page needs but index.html. */
declare const ASSETS: string;
declare const FILES: string[];
