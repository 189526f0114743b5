import { knownByName } from '../format.js';

export const deb = knownByName({
  title: 'a Debian package',
  extensions: /\.deb$/i,
  isZip: false,
  element: 'deb-file',
  directive: 'debsigs-sign signature-type="origin"',
});
