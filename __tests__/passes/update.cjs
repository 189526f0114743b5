// Lets the real electron-updater download and check an update. Prints where it has put the file.
const [modules, url, publisherName] = process.argv.slice(2);
const { writeFileSync } = require('node:fs');
const { NsisUpdater } = require(`${modules}/electron-updater`);
const { ElectronHttpExecutor } = require(`${modules}/electron-updater/out/electronHttpExecutor`);

const provider = { provider: 'generic', url, publisherName: [publisherName] };
writeFileSync('app-update.yml', JSON.stringify({ ...provider, updaterCacheDirName: 'cache' }));
const updater = new NsisUpdater(null, {
  version: '0.9.0',
  name: 'widget',
  isPackaged: true,
  appUpdateConfigPath: 'app-update.yml',
  userDataPath: process.cwd(),
  baseCachePath: process.cwd(),
  whenReady: () => Promise.resolve(),
  onQuit() {},
});
updater.httpExecutor = new ElectronHttpExecutor();
updater.httpExecutor.createRequest = require('node:http').request;
updater._testOnlyOptions = { platform: 'win32', isUseDifferentialDownload: false };
updater.logger = null;
updater.disableDifferentialDownload = true;
updater
  .checkForUpdates()
  .then(({ downloadPromise }) => downloadPromise)
  .then(
    ([file]) => console.log(file),
    (error) => console.log(error.code ?? error),
  );
