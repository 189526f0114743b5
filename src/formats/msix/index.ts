import { knownByName } from '../format.js';

export const msix = knownByName({
  title: 'an MSIX package',
  extensions: /\.msix(bundle)?$/i,
  isZip: true,
  element: 'msix-file',
  directive: 'authenticode-sign',
});

export const appx = knownByName({
  title: 'an APPX package',
  extensions: /\.appx(bundle)?$/i,
  isZip: true,
  element: 'appx-file',
  directive: 'authenticode-sign',
});
