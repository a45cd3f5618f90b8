// What wasm-bindgen generates from `src/bin/solver_worker.rs`.
export default function init(): Promise<unknown>;

export class Solver {
  constructor(language: string, texts: string[]);
  answer(request: string): string | undefined;
}
