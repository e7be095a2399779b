// Sums and searches over lists of numbers, and vectors.

/** Returns the whole numbers from 0 to count - 1. @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, i) => i);

/** Returns the multiples of step from -most to most. @type {(most: number, step: number) => number[]} */
export const around = (most, step) => upTo(2 * Math.round(most / step) + 1).map((i) => i * step - most);

/** @type {(values: number[]) => number} */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @type {(values: number[]) => number} */
export const mean = (values) => sum(values) / values.length;

/** @template A, B @param {A[]} firsts @param {B[]} seconds */
export const pairs = (firsts, seconds) => firsts.flatMap((first) => seconds.map((second) => /** @type {[A, B]} */ ([first, second])));

/** Returns the first of the choices with the highest score. @type {<T>(choices: T[], score: (choice: T) => number) => T} */
export function best(choices, score) {
  const scores = choices.map(score);
  return choices[scores.reduce((top, value, i) => (value > scores[top] ? i : top), 0)];
}

/** @type {(values: number[]) => number} */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @type {(a: Float32Array, b: Float32Array) => number} */
export function dot(a, b) {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** Returns the sum of vectors, each times its weight. @type {(vectors: Float32Array[], weights: number[]) => Float32Array} */
export function blend(vectors, weights) {
  const total = new Float32Array(vectors[0].length);
  weights.forEach((weight, n) => {
    const vector = vectors[n];
    for (let i = 0; i < total.length; i++) total[i] += weight * vector[i];
  });
  return total;
}

/** @type {(vectors: Float32Array[]) => Float32Array} */
export const average = (vectors) => blend(vectors, vectors.map(() => 1 / vectors.length));

/** Scales a vector to length 1, or to less if its squared length is not far above noise. @param {Float32Array} vector */
export const unit = (vector, noise = 0) => blend([vector], [1 / Math.sqrt(dot(vector, vector) + noise + 1e-12)]);

/** Returns what is left of a vector without its part along another. @type {(vector: Float32Array, other: Float32Array) => Float32Array} */
export const without = (vector, other) => blend([vector, other], [1, -dot(vector, other) / (dot(other, other) + 1e-12)]);
