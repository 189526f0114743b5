// The summary information, which is a property set of [MS-OLEPS].
import { decodeCodePage } from '../../../base/text-file.js';
import { broken } from '../problem.js';
import { readStream, type Streams } from './streams.js';

export const SUMMARY = '\x05SummaryInformation';
const SECTION_OFFSET_AT = 44;
const MOST_PROPERTIES = 100;
const CODE_PAGE_ID = 1;
const TEXT_TYPE = 30;
const IDS = { subject: 3, author: 4, template: 7 };

export async function readSummary(streams: Streams): Promise<Record<keyof typeof IDS, string>> {
  const bytes = await readStream(streams, SUMMARY);
  const numberAt = (at: number): number => {
    if (at + 4 > bytes.length) throw broken("the installer's summary is damaged");
    return bytes.readUInt32LE(at);
  };

  const offsets = new Map<number, number>();
  if (bytes.length > 0) {
    const section = numberAt(SECTION_OFFSET_AT);
    const count = Math.min(numberAt(section + 4), MOST_PROPERTIES);
    for (let index = 1; index <= count; index++) {
      offsets.set(numberAt(section + index * 8), section + numberAt(section + index * 8 + 4));
    }
  }
  const codePageAt = offsets.get(CODE_PAGE_ID);
  const codePage = codePageAt && numberAt(codePageAt + 4) & 0xffff;
  const textOf = (id: number): string => {
    const at = offsets.get(id);
    if (at === undefined || numberAt(at) !== TEXT_TYPE) return '';
    const text = decodeCodePage(bytes.subarray(at + 8, at + 8 + numberAt(at + 4)), codePage);
    return text.split('\0', 1).join('');
  };
  return {
    subject: textOf(IDS.subject),
    author: textOf(IDS.author),
    template: textOf(IDS.template),
  };
}
