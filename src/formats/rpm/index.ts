import { knownByName } from '../format.js';

export const rpm = knownByName({
  title: 'an RPM package',
  extensions: /\.rpm$/i,
  isZip: false,
  element: 'rpm-file',
  directive: 'rpm-sign',
});
