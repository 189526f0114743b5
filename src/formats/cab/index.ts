import { knownByName } from '../format.js';

export const cab = knownByName({
  title: 'a cabinet',
  extensions: /\.cab$/i,
  isZip: false,
  element: 'cab-file',
  directive: 'authenticode-sign',
});
