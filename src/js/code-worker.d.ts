// What wasm-bindgen generates from `src/bin/code_worker.rs`.

export default function init(): Promise<unknown>;
export function read(rgba: Uint8ClampedArray, width: number): string;
