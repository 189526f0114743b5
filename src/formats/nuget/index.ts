import { knownByName } from '../format.js';

export const nuget = knownByName({
  title: 'a NuGet package',
  extensions: /\.nupkg$/i,
  isZip: true,
  element: 'nupkg-file',
  directive: 'nuget-sign',
});
