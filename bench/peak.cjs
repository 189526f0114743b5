// Preloaded into a measured process, to write its peak resident size in KiB to the file $PEAK.
const { writeFileSync } = require('node:fs');

process.on('exit', () => writeFileSync(process.env.PEAK, String(process.resourceUsage().maxRSS)));
