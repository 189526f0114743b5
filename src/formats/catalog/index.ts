import { knownByName } from '../format.js';

export const catalog = knownByName({
  title: 'a catalog file',
  extensions: /\.cat$/i,
  isZip: false,
  element: 'catalog-file',
  directive: 'authenticode-sign',
});
