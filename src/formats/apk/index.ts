import { knownByName } from '../format.js';

export const apk = knownByName({
  title: 'an Android package',
  extensions: /\.apk$/i,
  isZip: true,
  element: 'apk-file',
  directive: 'apk-sign',
});
