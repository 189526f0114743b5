import { knownByName } from '../format.js';

export const windowsScript = knownByName({
  title: 'a Windows script',
  extensions: /\.(vbs|wsf)$/i,
  isZip: false,
  element: 'windows-script-file',
  directive: 'authenticode-sign',
});
