import { digitBoard, inHouse } from "#boards/digits/board";

export default digitBoard<{ box: [number, number]; givens: string[] }>(({ box, givens }) => ({
  size: givens.length,
  givens,
  box,
  linked: inHouse(box),
}));
