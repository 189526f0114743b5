import { knownByName } from '../format.js';

export const jar = knownByName({
  title: 'a Java archive',
  extensions: /\.([jwe]ar|aab)$/i,
  isZip: true,
  element: 'jar-file',
  directive: 'jar-sign',
});
