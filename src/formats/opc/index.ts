import { knownByName } from '../format.js';

export const opc = knownByName({
  title: 'an OPC package',
  extensions: /\.(vsix|hlkx)$/i,
  isZip: true,
  element: 'opc-file',
  directive: 'opc-sign',
});
