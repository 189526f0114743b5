// The entry of the one bundle. The files in dist's other folders each take their part.
export * from './library/index.js';

// A program that uses the library needs neither the Actions toolkit nor the argument parser.
export const loadAction = (): Promise<typeof import('./action/index.js')> =>
  import('./action/index.js');
export const loadCli = (): Promise<typeof import('./cli/index.js')> => import('./cli/index.js');
export const loadElectronBuilder = (): Promise<typeof import('./cli/electron-builder.js')> =>
  import('./cli/electron-builder.js');
