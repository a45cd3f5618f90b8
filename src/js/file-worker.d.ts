// What wasm-bindgen generates from `src/bin/file_worker.rs`.

export default function init(): Promise<unknown>;
export function read(format: string, bytes: Uint8Array): string | undefined;
