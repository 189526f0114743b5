import { apk } from './apk/index.js';
import { cab } from './cab/index.js';
import { catalog } from './catalog/index.js';
import { deb } from './deb/index.js';
import type { FileFormat } from './format.js';
import { jar } from './jar/index.js';
import { json } from './json/index.js';
import { msi } from './msi/index.js';
import { appx, msix } from './msix/index.js';
import { nuget } from './nuget/index.js';
import { oci } from './oci/index.js';
import { officeBinary } from './office/binary.js';
import { officeOxml } from './office/oxml.js';
import { opc } from './opc/index.js';
import { pe } from './pe/index.js';
import { powershell } from './powershell/index.js';
import { rpm } from './rpm/index.js';
import type { FormatName } from './verdict.js';
import { windowsScript } from './windows-script/index.js';
import { xml } from './xml/index.js';

/** Every format that can hold a signature. A file is of the first one that detects it. */
export const FORMATS: Record<FormatName, FileFormat> = {
  pe,
  msi,
  powershell,
  cab,
  catalog,
  msix,
  appx,
  nuget,
  'office-oxml': officeOxml,
  // The four above are OPC packages too, with signatures of their own kinds.
  opc,
  apk,
  jar,
  rpm,
  deb,
  'office-binary': officeBinary,
  oci,
  'windows-script': windowsScript,
  // Some scripts are XML.
  xml,
  json,
};

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
