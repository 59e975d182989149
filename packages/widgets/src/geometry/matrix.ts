/** An affine map, with its parts named as a canvas names them: `x' = a·x + c·y + e` and `y' = b·x + d·y + f`. */
export interface Matrix {
  a: number;
  b: number;
  c: number;
  d: number;
  e: number;
  f: number;
}
