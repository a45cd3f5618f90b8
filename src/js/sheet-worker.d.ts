// What wasm-bindgen generates from `src/bin/sheet_worker.rs`.

export default function init(): Promise<unknown>;
export function write(table: string): Uint8Array | undefined;
