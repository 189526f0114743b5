/** The class IDs, as stored, that tell the kinds of Windows Installer's files apart. */
export const CLASSES = {
  package: '84100c0000000000c000000000000046',
  patch: '86100c0000000000c000000000000046',
  transform: '82100c0000000000c000000000000046',
};
